"""Whether one way to play a turn is as good as another."""

from collections.abc import Generator, Sequence
from typing import TypedDict

from transmuta.bots.hard.network import Network
from transmuta.bots.hard.search import Search
from transmuta.coach.chances import GLANCE
from transmuta.coach.reasons import Reason, reason_for
from transmuta.engine import play
from transmuta.engine.actions import CHALLENGE, END, Action
from transmuta.engine.notation import parse_action
from transmuta.engine.state import ACTING, OVER, State
from transmuta.game import Game, state_of
from transmuta.replay.frames import events_of
from transmuta.replay.shapes import EventData
from transmuta.steps import finish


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


def worth(start: State, actions: Sequence[Action], reply_nodes: int) -> float:
    """The mover's chance, with each roll of the next player searched with so many nodes."""
    return finish(_weighing(start, actions, reply_nodes, 0.0))


def _weighing(
    start: State, actions: Sequence[Action], reply_nodes: int, done: float
) -> Generator[float, None, float]:
    """Half of a verdict's work. It pauses before each way in which the turn's duels may end."""
    search, state = Search(Network()), start.copy()
    search.reply_nodes = reply_nodes
    for action in actions:
        play.apply(state, action)
    line, chance = search.outlook(state, start.current, GLANCE), 0.0
    for index, (end, odds) in enumerate(zip(line.ends, line.odds, strict=True)):
        yield done + index / len(line.ends) / 2
        chance += odds * search.over_the_dice(end)[start.to_act]
    return chance


def judge(
    game: Game, tried: Sequence[str], answer: Sequence[str], reply_nodes: int, tolerance: float
) -> Generator[float, None, Verdict]:
    """Yields the share that is done. Raises `IllegalAction` if either can't be played."""

    def weighed(texts: Sequence[str], done: float) -> Generator[float, None, Weighed]:
        events, actions = events_of(game, texts), [parse_action(text) for text in texts]
        start = state_of(game)
        chance = yield from _weighing(start, actions, reply_nodes, done)
        return Weighed(
            actions=[*texts], events=events, reason=reason_for(start, actions), chance=chance
        )

    best = yield from weighed(answer, 0.0)
    own = best if tried == answer else (yield from weighed(tried, 0.5))
    return {"good": best["chance"] - own["chance"] < tolerance, "tried": own, "answer": best}
