"""The strategy guide's principles, as tests of a turn, and a bot that ignores one of them."""

from collections.abc import Callable

from transmuta import Game
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.plans import after
from transmuta.coach.adviser import Turn
from transmuta.coach.facts import Facts
from transmuta.engine import duels
from transmuta.engine.actions import CHALLENGE, END, MOVE, TRANSMUTE, Action
from transmuta.engine.classes import is_top
from transmuta.engine.names import NONE
from transmuta.engine.state import ACTING, State
from transmuta.game import state_of

NODES = 60
_USUAL_ROLL = 7


def _pays(start: State, turn: Turn) -> bool:
    before, now = (state.seats[start.current] for state in (start, after(start, turn[:-1])))
    return (now.gates, now.paid) != (before.gates, before.paid)


def _walks_on(start: State, turn: Turn) -> bool:
    kinds = [action.kind for action in turn]
    return kinds[-2:] == [MOVE, END] and bool(set(kinds) - {MOVE, END})


def _duels_early(start: State, turn: Turn) -> bool:
    return turn[-1].kind == CHALLENGE and not after(start, turn[:-1]).lethal


def _walks_to_strike(start: State, turn: Turn) -> bool:
    return start.lethal and turn[-1].kind == CHALLENGE and len(turn) > 1


def _stays_away(start: State, turn: Turn) -> bool:
    facts = Facts(start, turn) if start.lethal and turn[-1].kind == END else None
    return facts is not None and all(
        facts.state.distance(rival, piece.square) > duels.reach(start.rules, rival) + _USUAL_ROLL
        for rival in facts.rivals
        for piece in facts.pieces
    )


def _keeps_together(start: State, turn: Turn) -> bool:
    facts = Facts(start, turn) if start.lethal else None
    return facts is not None and any(facts.backing(piece.number) for piece in facts.pieces)


# Whether a turn follows each.
PRINCIPLES: dict[str, Callable[[State, Turn], bool]] = {
    "steps": _walks_on,
    "transmute": lambda _, turn: any(action.kind == TRANSMUTE for action in turn),
    "top": lambda _, turn: any(action.kind == TRANSMUTE and is_top(action.aim) for action in turn),
    "gates": _pays,
    "rob": _duels_early,
    "strike": _walks_to_strike,
    "distance": _stays_away,
    "together": _keeps_together,
}


class Ignoring:
    """A shallow `hard` whose turn doesn't follow a principle, wherever it has that choice."""

    def __init__(self, principle: str) -> None:
        self._follows = PRINCIPLES[principle]
        self._bot = Hard(0, NODES)
        self._rest: Turn = []

    def choose(self, game: Game) -> Action:
        state = state_of(game)
        if state.phase != ACTING or state.roll == NONE or state.remaining == 1:
            return self._bot.decide(state)
        if not self._rest:
            turns = [line.actions for line in self._bot.lines_for(state, NODES)]
            ignoring = (each for each in turns if not self._follows(state, each))
            self._rest = [*next(ignoring, turns[0])]
        return self._rest.pop(0)
