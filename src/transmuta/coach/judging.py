"""Whether one way to play a turn is as good as another."""

from collections.abc import Generator, Sequence
from typing import TypedDict

from transmuta.bots.hard.network import Chances, Network, blend
from transmuta.bots.hard.search import Search
from transmuta.coach.chances import GLANCE, Forecaster, corrected
from transmuta.coach.reasons import Reason, reason_for
from transmuta.engine import play
from transmuta.engine.actions import CHALLENGE, END, Action
from transmuta.engine.notation import parse_action
from transmuta.engine.state import ACTING, OVER, State
from transmuta.game import Game, state_of
from transmuta.replay.frames import events_of
from transmuta.replay.shapes import EventData
from transmuta.steps import finish, part_of


class Weighed(TypedDict):
    """A turn, why one might play it, and the player's chance after it."""

    actions: list[str]
    events: list[EventData]
    reason: Reason
    chance: float


class Verdict(TypedDict):
    good: bool
    tried: Weighed
    answer: Weighed


def is_complete(start: State, after: State, last: Action) -> bool:
    """A turn is judged at its end or its first challenge; any other decision, at once."""
    return start.phase != ACTING or after.phase == OVER or last.kind in (END, CHALLENGE)


def after(start: State, actions: Sequence[Action]) -> State:
    state = start.copy()
    for action in actions:
        play.apply(state, action)
    return state


def weighing(
    search: Search, start: State, actions: Sequence[Action]
) -> Generator[float, None, Chances]:
    """The chances after `actions`, by the next player's best reply to each roll.

    Before each way in which the turn's duels may end, it yields the share that is done.
    """
    line = search.outlook(after(start, actions), start.current, GLANCE)
    chances = (0.0, 0.0, 0.0)
    for index, (end, odds) in enumerate(zip(line.ends, line.odds, strict=True)):
        yield index / len(line.ends)
        chances = blend(chances, search.over_the_dice(end), odds)
    return chances


def _searching(reply_nodes: int | None) -> Search:
    search = Search(Network())
    search.reply_nodes = reply_nodes or search.reply_nodes
    return search


def worth(start: State, actions: Sequence[Action], reply_nodes: int) -> float:
    """The mover's chance, with each roll of the next player searched with so many nodes."""
    return finish(weighing(_searching(reply_nodes), start, actions))[start.to_act]


def judge(
    game: Game,
    tried: Sequence[str],
    answer: Sequence[str],
    reply_nodes: int | None,
    tolerance: float,
) -> Generator[float, None, Verdict]:
    """With no `reply_nodes`, it weighs as a review does. It yields the share that is done.

    Raises `IllegalAction` if either turn can't be played.
    """
    start, search = state_of(game), _searching(reply_nodes)
    correction = Forecaster().correction(start)

    def weighed(texts: Sequence[str], half: int) -> Generator[float, None, Weighed]:
        events, actions = events_of(game, texts), [parse_action(text) for text in texts]
        chances = yield from part_of(weighing(search, start, actions), half, 2)
        chance = corrected(chances, correction)[start.to_act]
        return Weighed(
            actions=[*texts], events=events, reason=reason_for(start, actions), chance=chance
        )

    best = yield from weighed(answer, 0)
    own = best if tried == answer else (yield from weighed(tried, 1))
    return {"good": best["chance"] - own["chance"] < tolerance, "tried": own, "answer": best}
