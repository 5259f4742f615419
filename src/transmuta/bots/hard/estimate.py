"""What `hard` makes of a game."""

from transmuta.bots.hard.network import Network
from transmuta.bots.hard.search import Search
from transmuta.game import Game, state_of

# For the rest of the turn that is under way.
_NODES = 80


def win_chances(game: Game) -> dict[int, float]:
    """Each player's chance to win, by player number, if all play on as `hard` does."""
    players = range(1, game.players + 1)
    if game.winner is not None:
        return {player: float(player == game.winner) for player in players}
    state = state_of(game)
    chances = Search(Network()).outlook(state.copy(), state.current, _NODES).chances
    return dict(zip(players, chances, strict=False))
