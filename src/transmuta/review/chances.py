"""Each player's chance to win."""

from typing import Final

from transmuta.bots.network import Chances, Network
from transmuta.bots.search import Search
from transmuta.bots.trips import orbs_to_lethal
from transmuta.engine.names import NONE
from transmuta.engine.state import Seat, State
from transmuta.game import Game, state_of

# The nodes for the rest of a turn, when only its value is wanted.
GLANCE: Final = 80
# The network understates an early lead, and overstates a late one. So its chances are raised to a
# power, which goes from the first to the second as a game ripens. training/calibrate.py fits both.
EARLY_POWER: Final = 1.9
LATE_POWER: Final = 0.95


def share_paid(state: State, seat: Seat) -> float:
    """Of the price of gates 1 and 2."""
    price = 3 * state.rules.first_gate_each + state.rules.second_gate
    return 1 - float(orbs_to_lethal(state, seat)) / float(price)


def ripeness(state: State) -> float:
    """The largest share of the gates' price that anyone has paid; 1 once duels are lethal."""
    if state.lethal:
        return 1.0
    return max(share_paid(state, seat) for seat in state.seats if not seat.out)


def calibrated(chances: Chances, state: State) -> Chances:
    """The network's chances for a line from `state`, as they are told to people."""
    power = EARLY_POWER + (LATE_POWER - EARLY_POWER) * ripeness(state)
    first, second, third = (chance**power for chance in chances)
    total = first + second + third
    return first / total, second / total, third / total


def glance(search: Search, state: State) -> Chances:
    """Not yet calibrated."""
    if state.winner != NONE:
        return float(state.winner == 0), float(state.winner == 1), float(state.winner == 2)
    return search.outlook(state.copy(), state.current, GLANCE).chances


def chances_at(search: Search, state: State) -> Chances:
    return calibrated(glance(search, state), state)


def win_chances(game: Game) -> list[float]:
    """One for each player, in order."""
    return list(chances_at(Search(Network()), state_of(game))[: game.players])
