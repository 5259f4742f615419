"""Whether one way to play a turn is as good as another."""

from collections.abc import Sequence
from typing import TypedDict

from transmuta.bots.hard.network import Network
from transmuta.bots.hard.search import Search
from transmuta.coach.chances import GLANCE
from transmuta.coach.reasons import Reason, reason_for
from transmuta.engine import is_compiled, play
from transmuta.engine.actions import CHALLENGE, END, Action
from transmuta.engine.notation import parse_action
from transmuta.engine.state import ACTING, OVER, State
from transmuta.game import Game, state_of
from transmuta.replay.frames import events_of
from transmuta.replay.shapes import EventData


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
    search, state = Search(Network()), start.copy()
    search.reply_nodes = reply_nodes
    for action in actions:
        play.apply(state, action)
    line = search.outlook(state, start.current, GLANCE)
    if is_compiled():
        search.deepen(line, start.current)
    return line.chances[start.to_act]


def judge(
    game: Game, tried: Sequence[str], answer: Sequence[str], reply_nodes: int, tolerance: float
) -> Verdict:
    """Raises `IllegalAction` if either can't be played."""

    def weighed(texts: Sequence[str]) -> Weighed:
        events, actions = events_of(game, texts), [parse_action(text) for text in texts]
        start = state_of(game)
        chance = worth(start, actions, reply_nodes)
        return Weighed(
            actions=[*texts], events=events, reason=reason_for(start, actions), chance=chance
        )

    best = weighed(answer)
    own = best if tried == answer else weighed(tried)
    return {"good": best["chance"] - own["chance"] < tolerance, "tried": own, "answer": best}
