"""Rivals who only wait, and what a position is worth when they wait behind a closed gate.

The evaluation expects a rival to come out, as `hard` would. One who doesn't can be beaten only by
paying that gate, perhaps within their reach. Keeping away then puts the risk off, but saves none
of it. So against a holdout, no position is worth more than it would be with a piece at the gate.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.planning.tactics import is_shut_out, lead_in_company
from transmuta.engine import duels, gates
from transmuta.engine.names import NONE, RING
from transmuta.engine.routes import FAR
from transmuta.engine.state import ACTING, Piece, Seat, State

# The idle turns that make a holdout. In the final ring, where there is nothing else to do, few.
_TURNS: Final = 24
_TURNS_IN_THE_FINAL_RING: Final = 6
_FINAL_RING: Final = 2


def turns_waited(state: State, over: i64) -> i64:
    """Those for which every rival has idled, if `over` so many and the mover has a duel to seek."""
    seat = state.seats[state.current]
    idle = min([other.idle for other in state.seats if other is not seat and not other.out])
    return idle if idle > over and _has_prey(state, seat) else 0


def is_held_off(state: State) -> bool:
    """Whether the mover faces a holdout behind a gate.

    A rival who hides until a removed piece is back has a purpose, and may then come out.
    """
    if state.phase != ACTING or not is_shut_out(state, state.seats[state.current]):
        return False
    patience: i64 = _TURNS_IN_THE_FINAL_RING
    for other in state.seats:
        if other.number != state.current and not other.out:
            for piece in state.pieces[other.first : other.first + 2]:
                if piece.square == NONE or piece.square // RING != _FINAL_RING:
                    patience = _TURNS
    return turns_waited(state, patience) > 0


def at_the_gate(state: State, seat: Seat) -> list[State]:
    """With each piece in turn at the last gate that shuts it out from a rival, if any does."""
    distances = seat.routes.row(seat.places.home)
    ring: i64 = 0
    for piece in state.pieces:
        if piece.square != NONE and distances[piece.square] == FAR:
            ring = max(ring, piece.square // RING)
    found: list[State] = []
    for piece in state.pieces[seat.first : seat.stop]:
        if ring and piece.square != NONE:
            there = state.copy()
            payer = there.seats[seat.number]
            if payer.gates < ring - 1:
                payer.gates, payer.paid = ring - 1, 0
                gates.update_routes(there)
            there.pieces[piece.number].square = gates.next_foot(payer)
            found.append(there)
    return found


def _has_prey(state: State, seat: Seat) -> bool:
    """Whether it would have a duel to seek, once its gates were paid."""
    paid = state.copy()
    paid.seats[seat.number].gates = 2
    for piece in paid.pieces[seat.first : seat.stop]:
        for rival in paid.pieces:
            if is_prey(paid, piece, rival):
                return True
    return False


def is_prey(state: State, piece: Piece, rival: Piece) -> bool:
    """Whether the odds of a challenge are at least even, with every aura brought along."""
    if piece.seat == rival.seat or piece.square == NONE or rival.square == NONE:
        return False
    if duels.outclasses(state.rules, rival, piece):
        return False
    return duels.outclasses(state.rules, piece, rival) or lead_in_company(state, piece, rival) >= 0
