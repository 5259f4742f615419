"""What a search keeps: whole lines, and the stops on the way to them, each in order of merit."""

from typing import Final, final

from mypy_extensions import i64

from transmuta.bots.hard.network import Chances, blend, share
from transmuta.engine import turns
from transmuta.engine.actions import END_TURN, Action
from transmuta.engine.names import NONE
from transmuta.engine.state import State


@final
class Line:
    """Actions up to the turn's end, a challenge or a player's going out, and what they lead to.

    `ends` are the states in which the next turn may start, and `odds` how likely each is.
    """

    def __init__(self, chances: Chances, bonus: float) -> None:
        self.actions: list[Action] = []
        self.chances = chances
        self.bonus = bonus
        self.score = 0.0  # the mover's chance, with the bonus
        self.deep = False
        self.ends: list[State] = []
        self.odds: list[float] = []

    def include(self, part: "Line", weight: float) -> None:
        self.chances = blend(self.chances, part.chances, weight)
        self.bonus += weight * part.bonus
        self.ends.extend(part.ends)
        self.odds.extend([weight * each for each in part.odds])


@final
class Stop:
    """Where some stages lead: a `state` from which the turn `goes_on`, or else a duel.

    Its `line` ends the turn there, and `is_whole` if that is allowed.
    """

    def __init__(
        self,
        state: State,
        mover: i64,
        path: list[Action],
        goes_on: bool,
        line: Line,
        promise: float,
    ) -> None:
        self.state: Final = state
        self.mover: Final = mover
        self.path: Final = path
        self.goes_on: Final = goes_on
        self.is_whole: Final = not goes_on or turns.can_end(state)
        self.last: Final[list[Action]] = [END_TURN] if goes_on else []
        self.line = line
        self.promise = promise
        self.is_tried = not goes_on


def insert(stops: list[Stop], stop: Stop) -> None:
    place = len(stops)
    while place > 0 and stop.promise > stops[place - 1].promise:
        place -= 1
    stops.insert(place, stop)


def untried(stops: list[Stop]) -> Stop | None:
    for stop in stops:
        if not stop.is_tried:
            return stop
    return None


def keep_line(
    kept: list[Line], keep: i64, line: Line, mover: i64, path: list[Action], last: list[Action]
) -> None:
    line.score = share(line.chances, mover) + line.bonus
    place = len(kept)
    while place > 0 and line.score > kept[place - 1].score:
        place -= 1
    if place < keep:
        line.actions = path + last
        kept.insert(place, line)
        if len(kept) > keep:
            kept.pop()


def is_new(seen: set[int], state: State, kind: i64 = 0) -> bool:
    mark = fingerprint(state) * 2 + kind
    if mark in seen:
        return False
    seen.add(mark)
    return True


_PRIME: Final = 1099511627689  # under 2**40, so that the mixing stays within 63 bits


def _mix(mark: i64, value: i64) -> i64:
    return (mark * 1000003 + value) % _PRIME


def fingerprint(state: State) -> i64:
    """Tells apart the states of one turn."""
    mark = _mix(state.turn, state.steps * 2 + (1 if state.moved else 0))
    mark = _mix(mark, NONE if state.duel is None else state.duel.first * 9 + state.duel.second)
    for piece in state.pieces:
        status = (piece.down * 32 + piece.count) * 16 + piece.kind * 2
        mark = _mix(mark, status * 256 + piece.square + (256 if piece.challenged else 0))
        mark = _mix(mark, piece.orbs)
    seat = state.seats[state.current]
    mark = _mix(_mix(_mix(mark, seat.offering), seat.store), seat.paid + (seat.gates << 16))
    for held in state.springs:
        mark = _mix(mark, held)
    return mark
