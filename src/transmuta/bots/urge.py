"""A small reward for getting on with the game.

Where chances barely differ, as in a game that is all but won or in a stand-off, the evaluation
alone would shuffle about. This breaks such ties toward the end, and more firmly as rounds pass.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.trips import gate_head_start, orbs_to_lethal
from transmuta.engine import bags
from transmuta.engine.names import NONE, QUEEN
from transmuta.engine.routes import FAR
from transmuta.engine.state import Seat, State

# In chance to win, for each orb's worth of progress.
_WEIGHT: Final = 0.004
_STEPS_AN_ORB: Final = 40.0


def urge(state: State, seat: Seat) -> float:
    """Only differences between the ends of one turn mean anything."""
    rules = state.rules
    usual_rounds = float(14 + 2 * (3 * rules.first_gate_each + rules.second_gate))
    late = float(state.round()) / usual_rounds
    weight = _WEIGHT * (1.0 + late * late * late * late)
    return weight * (_growth(state, seat) + _gate_progress(state, seat) + _hunt(state, seat))


def _growth(state: State, seat: Seat) -> float:
    """Orbs in its pieces' levels, and those offered that more levels could use."""
    price = state.rules.upgrade_price
    spent: i64 = 0
    wanted: i64 = 0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE:
            worth = 2 + price if piece.kind >= QUEEN else 2 * (piece.level() - 1)
            spent += worth
            wanted += 2 + price - worth
    return 1.2 * float(spent) + float(min(wanted, bags.size(seat.offering)))


def _gate_progress(state: State, seat: Seat) -> float:
    if seat.gates == 2 or seat.out:
        return 0.0
    left = float(orbs_to_lethal(state, seat)) - float(gate_head_start(state, seat)) / _STEPS_AN_ORB
    return -left if not state.lethal or _nearest_rival(state, seat) == FAR else -left / 8.0


def _hunt(state: State, seat: Seat) -> float:
    if not state.lethal:
        return 0.0
    rivals: i64 = 0
    for piece in state.pieces:
        rivals += 1 if piece.seat != seat.number and piece.square != NONE else 0
    return (
        6.0 * float(2 * (state.players - 1) - rivals)
        + 2.0
        - float(min(_nearest_rival(state, seat), 30)) / 8.0
    )


def _nearest_rival(state: State, seat: Seat) -> i64:
    nearest: i64 = FAR
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE:
            for rival in state.pieces:
                if rival.seat != seat.number and rival.square != NONE:
                    nearest = min(nearest, state.distance(piece, rival.square))
    return nearest
