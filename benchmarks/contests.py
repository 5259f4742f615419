"""One bot against a table of another, on duplicate dice: each seed is played from every seat."""

import json
import statistics
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from transmuta import Game, Rules
from transmuta.bots.chance import SeatDice
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.network import Layers, weights_from
from transmuta.bots.ladder import built_in
from transmuta.bots.match import interval
from transmuta.bots.player import Player
from transmuta.engine.state import ROLLING
from transmuta.game import state_of
from transmuta.processes import Pool

ROUNDS = 200


@cache
def layers_in(path: Path | None) -> list[Layers] | None:
    return None if path is None else weights_from(json.loads(path.read_bytes()))


@dataclass(frozen=True)
class Contest:
    """`nodes` and `weights` change `hard` from what ships. An unfinished game is not won."""

    rules: Rules
    bot: str = "hard"
    rival: str = "medium"
    players: int = 2
    nodes: int | None = None
    weights: Path | None = None

    def _bot(self, name: str, seed: str) -> Player:
        if name != "hard":
            return built_in(name, seed)
        return Hard(seed, self.nodes, None, layers_in(self.weights))

    def play(self, number: int) -> tuple[bool, bool, float]:
        """Whether the bot won, whether the game ended, and the bot's seconds a turn."""
        seed, own = divmod(number, self.players)
        names = [self.bot if seat == own else self.rival for seat in range(self.players)]
        bots = [self._bot(name, f"contest/{seed}/{seat}") for seat, name in enumerate(names)]
        game, dice = Game(self.players, self.rules), SeatDice(f"contest/{seed}")
        state, spent, turns = state_of(game), 0.0, 0
        while game.winner is None and game.round <= ROUNDS:
            seat, start = state.to_act, time.process_time()
            turns += seat == own and state.phase == ROLLING
            game.play(dice.roll(state) if game.needs_roll else bots[seat].choose(game))
            spent += time.process_time() - start if seat == own else 0
        return game.winner == own + 1, game.winner is not None, spent / max(1, turns)

    def run(self, title: str, games: int) -> None:
        games += -games % self.players
        with Pool() as pool:
            won, ended, seconds = zip(*pool.map(self.play, range(games), chunk=6), strict=True)
        low, high = interval(sum(won), games)
        print(
            f"{title}: {sum(won) / games:.1%} ({low:.1%} to {high:.1%}) of {games}, "
            f"{games - sum(ended)} unfinished, {1e3 * statistics.mean(seconds):.2f} ms a turn",
            flush=True,
        )
