from typing import Protocol
from transmuta.bots.chance import Chance
from transmuta.engine.actions import Action
from transmuta.game import Game
BOT_NAMES = ("random", "easy", "medium")
class Bot(Protocol):
    def choose(self, game: Game, /) -> Action | str: ...
class _R:
    def __init__(self, seed: int | None) -> None:
        self.chance = Chance(seed)
    def choose(self, game: Game) -> Action:
        return self.chance.pick(game.legal_actions())
def make_bot(name: str, seed: int | None = None) -> Bot:
    return _R(seed)
