"""Each player's chance to win, as it is told to people.

The search of `hard` weighs positions as if everyone would play on like `hard`. The coach has
weights of its own, fitted to the results of games between players of mixed strength.
"""

from typing import Final

from transmuta.bots.hard.network import Chances, Network, blend, shipped_weights
from transmuta.bots.hard.search import Line, Search
from transmuta.engine.names import NONE
from transmuta.engine.state import State
from transmuta.game import Game, state_of

# The nodes for the rest of a turn, when only its value is wanted.
GLANCE: Final = 80


class Forecaster:
    def __init__(self) -> None:
        self.search = Search(Network())
        self._coach = Network(shipped_weights("coach"))

    def glance(self, state: State) -> Line:
        """What `hard` expects of the rest of the turn."""
        return self.search.outlook(state.copy(), state.current, GLANCE)

    def chances(self, state: State) -> Chances:
        if state.winner != NONE:
            return float(state.winner == 0), float(state.winner == 1), float(state.winner == 2)
        line, chances = self.glance(state), (0.0, 0.0, 0.0)
        for end, odds in zip(line.ends, line.odds, strict=True):
            chances = blend(chances, self._coach.chances(end), odds)
        return chances

    def correction(self, state: State) -> Chances:
        """The factors that turn the search's chances near `state` into the coach's."""
        told, searched = self.chances(state), self.glance(state).chances
        first, second, third = (a / b if b else 1.0 for a, b in zip(told, searched, strict=True))
        return first, second, third


def corrected(chances: Chances, correction: Chances) -> Chances:
    first, second, third = (a * b for a, b in zip(chances, correction, strict=True))
    total = first + second + third
    return first / total, second / total, third / total


def told_chances(game: Game) -> list[float]:
    """One for each player, in order."""
    return list(Forecaster().chances(state_of(game))[: game.players])
