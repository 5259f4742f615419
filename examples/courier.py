"""A bot in 20 lines: transmuta match --bots examples.courier:Courier,random --rules quick"""

import random

from transmuta import Action, Game

LIKES = {"deposit": 4, "take": 3, "challenge": 2}


class Courier:
    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)

    def choose(self, game: Game) -> Action:
        def liking(action: Action) -> float:
            wins = str(action).endswith(" W")
            return 9 * wins + LIKES.get(action.verb, 0) + self.random.random()

        return max(game.legal_actions(), key=liking)
