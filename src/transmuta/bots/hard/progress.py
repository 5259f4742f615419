"""A small reward for getting on with the game.

Where chances barely differ, as in a game that is all but won or in a stand-off, the evaluation
alone would shuffle about. This breaks such ties toward the end.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.planning.tactics import is_shut_out
from transmuta.bots.planning.trips import Trips, orbs_to_lethal
from transmuta.engine import bags, gates, odds
from transmuta.engine.classes import is_top
from transmuta.engine.names import NONE
from transmuta.engine.state import Seat, State

_BASE: Final = 0.01
_WHEN_WON: Final = 8.0
# More than a piece of its own is worth with the nearness that is lost, so an even duel is a gain.
_A_REMOVAL: Final = 10.0
_STEPS_AN_ORB: Final = 5.0  # toward the nearest rival
# Paying one's way in to a rival who waits behind a gate risks nothing, so it counts for more.
_SHUT_OUT: Final = 4.0
_A_SURE_DUEL: Final = 8.0
_DETOURS: Final = 14  # steps, beyond one round of the outer ring
_SIGHT: Final = 20


def urgency(state: State, chance: float) -> float:
    """The chance to win that it would give for one orb of progress: more if ahead, or late."""
    ahead = max(0.0, chance - 0.75) / 0.25
    return _BASE * (_impatience(state) + _WHEN_WON * ahead * ahead)


def _impatience(state: State) -> float:
    """1 at the start, 2 when a usual game would be ending, and then steeply more."""
    rules = state.rules
    usual_rounds = float(18 + 3 * (3 * rules.first_gate_each + rules.second_gate))
    late = float(state.round()) / usual_rounds
    return 1.0 + late * late * late * late


def progress(state: State, seat: Seat) -> float:
    """In orbs. Only differences between the ends of one turn mean anything."""
    price = state.rules.upgrade_price
    spent: i64 = 0
    wanted: i64 = 0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE:
            worth = 2 + price if is_top(piece.kind) else 2 * (piece.level() - 1)
            spent += worth
            wanted += 2 + price - worth
    offered = min(wanted, bags.size(seat.offering))
    orbs = 1.2 * float(spent) + float(offered)
    # Only the next trip counts, so that each step of it is a gain: two would compete for a spring.
    horizon: i64 = state.rules.board.ring_sizes[0] + _DETOURS
    saved = Trips(state, seat, NONE, horizon).head_start(1) if offered < wanted else 0
    begun = float(saved) / float(horizon)
    if seat.gates < 2 and (not state.lethal or is_shut_out(state, seat)):
        weight = _SHUT_OUT if state.lethal else 1.0
        saved = Trips(state, seat, gates.next_foot(seat), horizon).head_start(1)
        orbs -= weight * float(orbs_to_lethal(state, seat))
        begun = max(begun, weight * float(saved) / float(horizon))
    return orbs + begun + (_hunt(state, seat) + _company(state, seat) if state.lethal else 0.0)


def _company(state: State, seat: Seat) -> float:
    """For keeping auras in range, which the other rewards would give up for a step.

    It doesn't grow with impatience, or two pairs would keep together and apart for ever.
    """
    ways: i64 = 0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE:
            ways += odds.wins(odds.backing(state, piece, piece)) - odds.wins(0)
    return _A_SURE_DUEL * float(ways) / odds.OUTCOMES / _impatience(state)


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
    return _A_REMOVAL * float(removed) + float(_SIGHT - nearest) / _STEPS_AN_ORB
