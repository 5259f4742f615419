"""A small reward for getting on with the game.

Where chances barely differ, as in a game that is all but won or in a stand-off, the evaluation
alone would shuffle about. This breaks such ties toward the end.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.tactics import is_shut_out
from transmuta.bots.trips import Trips, gate_head_start, orbs_to_lethal
from transmuta.engine import bags
from transmuta.engine.names import NONE, QUEEN
from transmuta.engine.state import Seat, State

_BASE: Final = 0.01
_STEPS_AN_ORB: Final = 32.0
_SIGHT: Final = 20


def urgency(state: State, chance: float) -> float:
    """The chance to win that it would give for one orb of progress: more if ahead, or late."""
    rules = state.rules
    usual_rounds = float(18 + 3 * (3 * rules.first_gate_each + rules.second_gate))
    late = float(state.round()) / usual_rounds
    ahead = max(0.0, chance - 0.75) / 0.25
    return _BASE * (1.0 + late * late * late * late + 10.0 * ahead * ahead)


def progress(state: State, seat: Seat) -> float:
    """In orbs. Only differences between the ends of one turn mean anything."""
    price = state.rules.upgrade_price
    spent: i64 = 0
    wanted: i64 = 0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE:
            worth = 2 + price if piece.kind >= QUEEN else 2 * (piece.level() - 1)
            spent += worth
            wanted += 2 + price - worth
    offered = min(wanted, bags.size(seat.offering))
    orbs = 1.2 * float(spent) + float(offered)
    saved: i64 = 0
    if offered < wanted:
        saved = Trips(state, seat, NONE).head_start(wanted - offered)
    if not state.lethal or is_shut_out(state, seat):
        orbs -= float(orbs_to_lethal(state, seat))
        saved = max(saved, gate_head_start(state, seat))
    if state.lethal:
        orbs += _hunt(state, seat)
    return orbs + float(saved) / _STEPS_AN_ORB


def _hunt(state: State, seat: Seat) -> float:
    """For each rival piece removed, and for standing near one of the rest."""
    removed: i64 = 2 * (state.players - 1)
    nearest: i64 = _SIGHT
    for rival in state.pieces:
        if rival.seat == seat.number or rival.square == NONE:
            continue
        removed -= 1
        for number in range(seat.first, seat.stop):
            piece = state.pieces[number]
            if piece.square != NONE:
                nearest = min(nearest, state.distance(piece, rival.square))
    return 2.5 * float(removed) + float(_SIGHT - nearest) / 10.0
