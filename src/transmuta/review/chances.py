"""Each player's chance to win, if all play on as `hard` does."""

from typing import Final

from transmuta.bots.network import Chances, Network
from transmuta.bots.search import Search
from transmuta.engine.names import NONE
from transmuta.engine.state import State
from transmuta.game import Game, state_of

# The nodes for the rest of a turn, when only its value is wanted.
GLANCE: Final = 80


def chances_at(search: Search, state: State) -> Chances:
    if state.winner != NONE:
        return float(state.winner == 0), float(state.winner == 1), float(state.winner == 2)
    return search.outlook(state.copy(), state.current, GLANCE).chances


def win_chances(game: Game) -> list[float]:
    """One for each player, in order."""
    return list(chances_at(Search(Network()), state_of(game))[: game.players])
