"""What cibuildwheel runs on each wheel: a game between `hard` and `medium`, on compiled code."""

from transmuta import Game, load_rules
from transmuta.bots.match import play_game
from transmuta.engine import is_compiled

assert is_compiled(), "the wheel is plain Python"
game = play_game(load_rules("quick"), ["hard", "medium"], 1, 200)
assert game.winner is not None, "the game did not end"
assert Game.from_record(game.record()).winner == game.winner
print(f"Player {game.winner} won in round {game.round}.")
