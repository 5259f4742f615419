"""The bots' speed and strength: python benchmarks/bots.py [medium] [ladder] [rivals] [designs]

The ladder's matches are those of `transmuta match --seed 1 --max-rounds 200`. Seats rotate,
intervals are Wilson's at 95%, and an unfinished game counts as not won. Times are CPU times.
All four parts take about 20 minutes on two cores.
"""

import argparse
import json
import os
import statistics
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from transmuta import Game, Rules, load_rules, make_bot
from transmuta.bots.chance import Chance
from transmuta.bots.hard import Hard
from transmuta.bots.ladder import built_in
from transmuta.bots.match import Match, interval, worker_pool
from transmuta.bots.network import Layers, weights_from
from transmuta.bots.player import Player
from transmuta.bots.playout import play_out
from transmuta.engine import is_compiled
from transmuta.engine.state import new_state

WORKERS = os.cpu_count() or 1
ROUNDS = 200
ORIGINAL = load_rules("original")
CUSTOM = ORIGINAL.replace(
    first_gate_each=2, second_gate=4, level_edge=1, protector_self=True, banned=["angel"]
)


def tell(title: str, wins: int, games: int, more: str = "") -> None:
    low, high = interval(wins, games)
    print(f"{title}: {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games}{more}", flush=True)


def match(bots: str, games: int) -> None:
    """The wins of the first bot."""
    outcomes = list(Match(ORIGINAL, tuple(bots.split(",")), 1, ROUNDS).outcomes(games, WORKERS))
    unfinished = sum(each.entrant is None for each in outcomes)
    rounds = statistics.median(each.rounds for each in outcomes)
    wins = sum(each.entrant == 0 for each in outcomes)
    tell(bots, wins, games, f"; {unfinished} unfinished; median {rounds:g} rounds")


def thinking(name: str, players: int, games: int) -> tuple[float, float]:
    """The seconds that `choose` takes, for a decision and for a turn that has a roll."""
    spent, decisions, turns = 0.0, 0, 0
    for seed in range(games):
        game, dice, bot = Game(players, ORIGINAL), Chance(seed), make_bot(name, seed)
        while game.winner is None and game.round <= ROUNDS:
            if game.needs_roll:
                turns += game.state()["phase"] == "roll"
                game.play(dice.roll())
                continue
            start = time.process_time()
            action = bot.choose(game)
            spent += time.process_time() - start
            decisions += 1
            game.play(action)
    return spent / decisions, spent / turns


def medium() -> None:
    cost, baseline = thinking("medium", 3, 100)[0], thinking("random", 3, 30)[0]
    print(f"medium: {cost * 1e6:.1f} microseconds a decision (aim: 50), ", end="")
    print(f"{cost / baseline:.1f} times random's")
    for players in (2, 3):
        outcomes = Match(ORIGINAL, ("medium",) * players, 1, ROUNDS).outcomes(300)
        ended = sum(each.player is not None for each in outcomes)
        tell(f"games of {players} that end within {ROUNDS} rounds", ended, 300)


def ladder() -> None:
    for players in (2, 3):
        print(f"hard, {players} players: {thinking('hard', players, 8)[1] * 1e3:.0f} ms a turn")
    for up, down in (("easy", "random"), ("medium", "easy"), ("hard", "medium")):
        match(f"{up},{down}", 400)
        match(f"{up},{down},{down}", 402)


@dataclass(frozen=True)
class Trial:
    """`hard` on a small budget, perhaps with the weights in a file, against one other bot."""

    rules: Rules = ORIGINAL
    rival: str = "medium"
    nodes: int = 100
    weights: Path | None = None

    def wins(self, number: int) -> bool:
        own = number % 2
        players: list[Player] = [built_in(self.rival, number)]
        players.insert(own, Hard(number, self.nodes, None, layers_in(self.weights)))
        state = new_state(self.rules, 2)
        play_out(state, players, Chance(f"trial/{number}"), ROUNDS)
        return state.winner == own

    def run(self, title: str, games: int) -> None:
        with worker_pool(WORKERS) as pool:
            wins = sum(pool.map(self.wins, range(games), chunksize=20))
        tell(f"hard on {self.nodes} nodes, {title}", wins, games)


@cache
def layers_in(path: Path | None) -> list[Layers] | None:
    return None if path is None else weights_from(json.loads(path.read_bytes()))


def rivals() -> None:
    for style in ("rush", "warrior", "protector", "sacrifice"):
        Trial(rival=f"medium-{style}").run(f"against medium-{style}", 400)
    Trial(load_rules("original", board="square")).run("square", 400)
    for name in ("quick", "balanced"):
        Trial(load_rules(name)).run(name, 1000)
    Trial(CUSTOM).run("custom", 600)


def designs(weights: Iterable[Path]) -> None:
    Trial().run("the shipped weights", 400)
    for path in weights:
        Trial(weights=path).run(str(path), 400)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="all, if none is named")
    parser.add_argument("--weights", type=Path, nargs="+", default=[], help="more designs")
    options = parser.parse_args()
    parts = {"medium": medium, "ladder": ladder, "rivals": rivals}
    parts["designs"] = lambda: designs(options.weights)
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}; they are {', '.join(parts)}")
    print("Engine:", "compiled" if is_compiled() else "plain Python")
    for name in options.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
