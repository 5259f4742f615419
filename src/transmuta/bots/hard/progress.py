"""A small reward for getting on with the game.

Where chances barely differ, as in a game that is all but won or in a stand-off, the evaluation
alone would shuffle about. This breaks such ties toward the end, for a point of chance at most.

Against a rival who idles, the side with a duel to seek is more urgent, within that same point. If
the rival holds out for long, waiting can't win, whatever chance the evaluation gives it. Only then
does that side take a greater risk, as it must when a gate is paid within the rival's reach.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.planning.tactics import IDLE_TURNS, is_shut_out, lead_in_company
from transmuta.bots.planning.trips import Trips, orbs_to_lethal
from transmuta.engine import bags, duels, gates, odds
from transmuta.engine.classes import is_top
from transmuta.engine.names import NONE, RING
from transmuta.engine.state import Piece, Seat, State

# The most chance to win that is given for all the progress of a turn, and that against a holdout.
ALLOWANCE: Final = 0.01
AGAINST_A_HOLDOUT: Final = 0.36
# The idle turns that make a holdout. In the final ring, where there is nothing else to do, few.
_HOLDOUT_TURNS: Final = 24
_HOLDOUT_TURNS_IN_THE_FINAL_RING: Final = 6
_FINAL_RING: Final = 2

_BASE: Final = 0.01
# Under 5 it never pays a gate within a rival's reach, and far over that it is blind to the risk.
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
    turns = _turns_waited(state)
    return 1.0 if turns <= IDLE_TURNS else min(_MOST_IMPATIENT, 3.0 * float(turns - IDLE_TURNS))


def allowance(state: State) -> float:
    """After a duel it chooses anew, and the turn's point may have been spent."""
    seat = state.seats[state.current]
    for piece in state.pieces[seat.first : seat.stop]:
        if piece.challenged:
            return 0.0
    return ALLOWANCE


def faces_a_holdout(state: State) -> bool:
    """A rival who hides until a removed piece is back has a purpose, and may then come out."""
    patience = _HOLDOUT_TURNS_IN_THE_FINAL_RING
    for seat in state.seats:
        if seat.number != state.current and not seat.out:
            for piece in state.pieces[seat.first : seat.first + 2]:
                if piece.square == NONE or piece.square // RING != _FINAL_RING:
                    patience = _HOLDOUT_TURNS
    return _turns_waited(state) > patience


def _turns_waited(state: State) -> i64:
    """Those for which every rival has idled; none for a side that has no duel to seek."""
    seat = state.seats[state.current]
    idle = min([other.idle for other in state.seats if other is not seat and not other.out])
    return idle if idle and _has_prey(state, seat) else 0


def _has_prey(state: State, seat: Seat) -> bool:
    """Whether it would have a duel to seek, once its gates were paid."""
    paid = state.copy()
    paid.seats[seat.number].gates = 2
    for piece in paid.pieces[seat.first : seat.stop]:
        for rival in paid.pieces:
            if _is_prey(paid, piece, rival):
                return True
    return False


def _is_prey(state: State, piece: Piece, rival: Piece) -> bool:
    """Whether the odds of a challenge are at least even, with every aura brought along."""
    if piece.seat == rival.seat or piece.square == NONE or rival.square == NONE:
        return False
    if duels.outclasses(state.rules, rival, piece):
        return False
    return duels.outclasses(state.rules, piece, rival) or lead_in_company(state, piece, rival) >= 0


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
            if _is_prey(state, piece, rival):
                nearest = min(nearest, state.distance(piece, rival.square))
    return _A_REMOVAL * float(removed) + float(_SIGHT - nearest) / _STEPS_AN_ORB
