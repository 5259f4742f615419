"""What every built-in bot has in common, and the one that plays at random."""

from typing import final

from transmuta.bots.chance import Chance
from transmuta.engine import play
from transmuta.engine.actions import Action
from transmuta.engine.state import OVER, State
from transmuta.game.game import Game, state_of


class Player:
    def __init__(self, seed: object = None) -> None:
        self.chance = Chance(seed)

    def choose(self, game: Game) -> Action:
        """A legal action for the player to act. Asked for a roll, it rolls fair dice."""
        state = state_of(game)
        if state.phase == OVER:
            raise ValueError("the game is over, so there is nothing to choose")
        return self.chance.roll() if state.needs_roll() else self.decide(state)

    def decide(self, state: State) -> Action:
        """The same, for a state that waits for a decision."""
        raise NotImplementedError


@final
class RandomPlayer(Player):
    def decide(self, state: State) -> Action:
        return self.chance.pick(play.legal_actions(state))

    def __reduce__(self) -> tuple[object, ...]:
        return RandomPlayer, (0,), {"chance": self.chance}
