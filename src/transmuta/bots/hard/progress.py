"""A small reward for getting on with the game.

Where chances barely differ, as in a game that is all but won or in a stand-off, the evaluation
alone would shuffle about. This breaks such ties toward the end, for a point of chance at most.
Against a rival who idles, the side with a duel to seek is more urgent, within that same point.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.hard.holdouts import is_prey, turns_waited
from transmuta.bots.planning.tactics import IDLE_TURNS, is_shut_out
from transmuta.bots.planning.trips import Trips, orbs_to_lethal
from transmuta.engine import bags, gates, odds
from transmuta.engine.classes import is_top
from transmuta.engine.names import NONE
from transmuta.engine.state import Seat, State

# The most chance to win that is given for all the progress of a turn.
ALLOWANCE: Final = 0.01

_BASE: Final = 0.01
_MOST_IMPATIENT: Final = 6.0
_MOST_OVERDUE: Final = 81.0
_WHEN_WON: Final = 8.0
# More than a piece of its own is worth with the nearness that is lost, so an even duel is a gain.
_A_REMOVAL: Final = 10.0
_STEPS_AN_ORB: Final = 5.0  # toward the nearest rival
# Paying one's way in to a rival who waits behind a gate risks nothing, so it counts for more.
_SHUT_OUT: Final = 4.0
_A_SURE_DUEL: Final = 8.0
_DETOURS: Final = 14  # steps, beyond one round of the outer ring
_SIGHT: Final = 20


def urgency(state: State, impatience: float, chance: float) -> float:
    """The weight of one orb of progress: more if ahead or impatient, or if gate 2 is overdue."""
    ahead = max(0.0, chance - 0.75) / 0.25
    usual_rounds = 18 + 3 * (3 * state.rules.first_gate_each + state.rules.second_gate)
    late = 1.0 if state.lethal else float(state.round()) / float(usual_rounds)
    late *= late
    overdue = min(_MOST_OVERDUE, max(1.0, late * late * late))
    return _BASE * (impatience * overdue + _WHEN_WON * ahead * ahead)


def impatience(state: State) -> float:
    """1, but more in a stand-off."""
    turns = turns_waited(state, IDLE_TURNS)
    return min(_MOST_IMPATIENT, 3.0 * float(turns - IDLE_TURNS)) if turns else 1.0


def allowance(state: State) -> float:
    """After a duel it chooses anew, and the turn's point may have been spent."""
    seat = state.seats[state.current]
    for piece in state.pieces[seat.first : seat.stop]:
        # A removed piece counts each turn that starts (8.3), so one with none fell in this one.
        if piece.challenged or (piece.square == NONE and piece.count == 0):
            return 0.0
    return ALLOWANCE


def progress(state: State, seat: Seat, impatience: float) -> float:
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
    if seat.gates < 2 and (
        not state.lethal or state.rules.gate_edge > 0 or is_shut_out(state, seat)
    ):
        weight = _SHUT_OUT if state.lethal and is_shut_out(state, seat) else 1.0
        saved = Trips(state, seat, gates.next_foot(seat), horizon).head_start(1)
        orbs -= weight * float(orbs_to_lethal(state, seat))
        begun = max(begun, weight * float(saved) / float(horizon))
    if not state.lethal:
        return orbs + begun
    # Company doesn't grow with impatience, or two pairs would keep together and apart for ever.
    return orbs + begun + _hunt(state, seat) + _company(state, seat) / impatience


def _company(state: State, seat: Seat) -> float:
    """For keeping auras in range, which the other rewards would give up for a step."""
    ways: i64 = 0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE:
            ways += odds.wins(odds.backing(state, piece, piece)) - odds.wins(0)
    return _A_SURE_DUEL * float(ways) / odds.OUTCOMES


def _hunt(state: State, seat: Seat) -> float:
    """For each rival piece removed, and for standing near one that is worth challenging."""
    removed: i64 = 2 * (state.players - 1)
    nearest: i64 = _SIGHT
    for rival in state.pieces:
        if rival.seat == seat.number or rival.square == NONE:
            continue
        removed -= 1
        for number in range(seat.first, seat.stop):
            piece = state.pieces[number]
            if is_prey(state, piece, rival):
                nearest = min(nearest, state.distance(piece, rival.square))
    return _A_REMOVAL * float(removed) + float(_SIGHT - nearest) / _STEPS_AN_ORB
