"""The exact chances of a roll and of a duel."""

from typing import Final

from mypy_extensions import i64

from transmuta.engine import auras, duels, edges, turns
from transmuta.engine.names import PIECES
from transmuta.engine.state import Piece, State

# The ways in which two rolls of two dice can fall.
OUTCOMES: Final = 1296

# Of 36 rolls, those of at least so many steps.
_ROLLS_REACHING: Final = bytes([36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1])
_WAYS: Final = [6 - abs(total - 7) for total in range(2, 13)]
# By a lead from -11 to 11: the outcomes that it wins.
_WINS: Final = [
    sum([_WAYS[a] * _WAYS[b] for a in range(11) for b in range(11) if a + lead > b])
    for lead in range(-11, 12)
]


def wins(lead: i64) -> i64:
    """Of OUTCOMES, those won by a side that adds `lead` more points than its rival does."""
    if lead < -11:
        return 0
    return OUTCOMES if lead > 11 else _WINS[lead + 11]


def chance_of_steps(steps: i64) -> float:
    """That a roll gives at least so many."""
    return float(_ROLLS_REACHING[max(0, steps)]) / 36.0 if steps < len(_ROLLS_REACHING) else 0.0


def chances(lead: i64) -> tuple[int, int, int]:
    """Of OUTCOMES, those that such a side wins, ties and loses."""
    return wins(lead), OUTCOMES - wins(lead) - wins(-lead), wins(-lead)


def backed_chances(state: State, challenger: Piece, defender: Piece) -> tuple[int, int, int]:
    """The `chances` of a duel where the two stand, which may need no dice (6.2)."""
    if duels.wins_at_once(state, challenger, defender):
        return OUTCOMES, 0, 0
    if duels.wins_at_once(state, defender, challenger):
        return 0, 0, OUTCOMES
    return chances(backed_lead(state, challenger, defender))


def backed_lead(state: State, challenger: Piece, defender: Piece) -> i64:
    """The challenger's lead if both owners give every aura they can, and a third stays out."""
    auras_lead = backing(state, challenger, defender) - backing(state, defender, challenger)
    return edges.lead(state, challenger, defender) + auras_lead


def backing(state: State, piece: Piece, rival: Piece) -> i64:
    """The points that its own side's auras can give `piece`, or take from `rival`."""
    seat = state.seats[piece.seat]
    points: i64 = 0
    for number in range(seat.first, seat.stop):
        # A bot may ask about a moved copy of its piece.
        giver = piece if number == piece.number else state.pieces[number]
        helps = auras.power_in_duel(state, giver, piece, rival)
        points += helps or auras.power_in_duel(state, giver, rival, piece)
    return points


def settled(state: State, margin: i64) -> State:
    """A copy in which the duel has ended, with no more dice or auras, `margin` for its first."""
    after = state.copy()
    duel = after.fight()
    duel.margin = margin
    duel.asked = len(PIECES)
    duels.ask_next(after)
    if after.duel is None:
        turns.go_on(after)
    return after
