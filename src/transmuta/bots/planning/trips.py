"""How far a player's pieces are from delivering their next orbs."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from transmuta.bots.planning.errands import turns_until_full
from transmuta.engine import bags, gates, orbs
from transmuta.engine.classes import level_of
from transmuta.engine.names import CYAN, MAGENTA, NONE
from transmuta.engine.routes import FAR
from transmuta.engine.rules import Rules
from transmuta.engine.state import Piece, Seat, State

# The steps that stand for a turn's wait, and for a taking or an offering still to be done.
_WAIT: Final = 4
_DEED: Final = 2


def missed_turns(state: State, piece: Piece) -> i64:
    """The turns of its owner that the piece will miss."""
    if piece.down == 0:
        return 0
    return piece.down if piece.seat == state.current else piece.down - 1


@final
@mypyc_attr(acyclic=True)
class Trips:
    """Trips to the foot of the seat's first closed gate, or with NONE to the nearest altar.

    None is counted as longer than `horizon`.
    """

    def __init__(self, state: State, seat: Seat, foot: i64, horizon: i64) -> None:
        self._horizon = horizon
        self._cyan = horizon
        self._magenta = horizon
        self._yellow = horizon
        self._saved: i64 = 0
        for number in range(seat.first, seat.stop):
            piece = state.pieces[number]
            if piece.square != NONE:
                self._saved += horizon - self._survey(state, seat, piece, foot)

    def _survey(self, state: State, seat: Seat, piece: Piece, foot: i64) -> i64:
        """Notes each trip that the piece could make, and returns the shortest."""
        routes, rules = seat.routes, state.rules
        distances = routes.row(piece.square)
        altar = routes.nearest_altar(piece.square)
        late = _WAIT * missed_turns(state, piece)
        best = self._horizon
        held = piece.orbs + seat.store
        if held != 0:
            drop = altar if foot == NONE else foot
            for colour in range(i64(3)):
                if bags.count(held, colour) and (
                    foot == NONE or gates.owed_in(rules, seat, colour)
                ):
                    best = min(best, self._note(colour, late + distances[drop]))
        if not orbs.has_room(rules, piece):
            if best < self._horizon:
                return best
            # Its hands are full of what the gate refuses, so it empties them at an altar first.
            late += distances[altar] + _DEED
            distances = routes.row(altar)
        for spring in range(i64(len(state.springs))):
            square: i64 = rules.spring_squares[spring]
            there = late + distances[square] + _DEED
            if there >= self._horizon:
                continue
            colour = rules.spring_colours[spring]
            if foot == NONE or gates.owed_in(rules, seat, colour):
                drop = routes.nearest_altar(square) if foot == NONE else foot
                there += _WAIT * turns_until_full(state, seat, spring)
                best = min(best, self._note(colour, there + routes.distance(square, drop)))
        return best

    def _note(self, colour: i64, steps: i64) -> i64:
        if colour == CYAN:
            self._cyan = min(self._cyan, steps)
        elif colour == MAGENTA:
            self._magenta = min(self._magenta, steps)
        else:
            self._yellow = min(self._yellow, steps)
        return steps

    def soonest(self, colour: i64) -> i64:
        if colour == CYAN:
            return self._cyan
        return self._magenta if colour == MAGENTA else self._yellow

    def head_start(self, trips: i64) -> i64:
        """The steps that the pieces' places save on the next `trips`, of any colours."""
        if trips > 1:
            return self._saved
        return trips * (self._horizon - min(self._cyan, min(self._magenta, self._yellow)))


def orbs_to_lethal(state: State, seat: Seat) -> i64:
    return gates.owed(state.rules, seat) + (state.rules.second_gate if seat.gates == 0 else 0)


def orbs_at_hand(state: State, seat: Seat) -> i64:
    """How many that the next gate takes are in the store, or in hands that can move next turn."""
    held = seat.store
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE and missed_turns(state, piece) == 0:
            held += piece.orbs
    useful: i64 = 0
    for colour in range(i64(3)):
        useful += min(bags.count(held, colour), gates.owed_in(state.rules, seat, colour))
    return min(useful, gates.owed(state.rules, seat))


def steps_to_open(state: State, seat: Seat) -> i64:
    """Roughly, those that open the next gate with the orbs at hand; FAR if they are too few."""
    foot = gates.next_foot(seat)
    if foot == NONE or orbs_at_hand(state, seat) < gates.owed(state.rules, seat):
        return FAR
    nearest: i64 = FAR
    carrying: i64 = 0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE and missed_turns(state, piece) == 0:
            nearest = min(nearest, state.distance(piece, foot))
            carrying += state.distance(piece, foot) if piece.orbs else 0
    return max(nearest, carrying)


def price_so_far(rules: Rules, kind: i64) -> i64:
    """The orbs that it takes to make this class of a Bearer."""
    level = level_of(kind)
    return 0 if level == 1 else 2 + (rules.upgrade_price if level == 3 else 0)
