"""The best ways to play the decision at hand."""

from collections.abc import Generator
from typing import Final, TypedDict

from transmuta.bots.hard.holdouts import is_held_off
from transmuta.coach.adviser import Adviser, Turn
from transmuta.coach.reasons import Reason, reasons_for
from transmuta.engine.state import OVER, State
from transmuta.game import Game, state_of
from transmuta.replay.frames import events_of
from transmuta.replay.shapes import EventData
from transmuta.steps import finish, part_of

PLANS: Final = 3
_ALTERNATIVES: Final = 8


class Shown(TypedDict):
    """Some actions, and what they would bring about."""

    actions: list[str]
    events: list[EventData]


class Plan(Shown):
    """The rest of a turn up to `end` or a challenge; or else one aura, steal or recruit.

    `chance` is the player's once it is played, and `reasons` say how it beats another plan.
    """

    chance: float
    reasons: list[Reason]


class Hint(Plan):
    """If the player is `held_off`, the chance supposes that the rival stays behind the gate."""

    held_off: bool


def shown(game: Game, turn: Turn) -> Shown:
    texts = [action.text for action in turn]
    return {"actions": texts, "events": events_of(game, texts)}


def _decision(game: Game) -> State:
    start = state_of(game)
    if start.phase == OVER or start.needs_roll():
        raise ValueError("there is no decision to advise on")
    return start


def hint(game: Game) -> Hint:
    return finish(hinting(game))


def hinting(game: Game) -> Generator[float, None, Hint]:
    """The best plan. It yields the share that is done, so that a move need not wait for it all."""
    start, adviser = _decision(game), Adviser()
    best, *others = adviser.choices(start, _ALTERNATIVES)
    chance = yield from part_of(adviser.weighing(start, best), 1, 2)
    # The next plan often does the same and a little more, so it may take another to say why.
    reasons = next(filter(None, (reasons_for(start, best, other) for other in others)), [])
    held_off = is_held_off(start)
    return {**shown(game, best), "chance": chance, "reasons": reasons, "held_off": held_off}


def planning(game: Game) -> Generator[float, None, list[Plan]]:
    """The hint, and then the next best. It yields the share that is done."""
    start, adviser = _decision(game), Adviser()
    weighed = []
    for index, turn in enumerate(adviser.choices(start, PLANS)):
        weighed.append(((yield from part_of(adviser.weighing(start, turn), index, PLANS)), turn))
    weighed[1:] = sorted(weighed[1:], key=lambda each: -each[0])
    nexts: list[Turn] = [turn for _, turn in weighed[1:]]
    return [
        {
            **shown(game, turn),
            "chance": chance,
            "reasons": reasons_for(start, turn, other) if other else [],
        }
        for (chance, turn), other in zip(weighed, [*nexts, []], strict=True)
    ]
