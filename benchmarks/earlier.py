"""`hard` against that of an earlier release: python -m benchmarks.earlier PYTHON

PYTHON has that release installed, compiled. Each seed is played from both seats on the same dice,
and each side's processor time is given, so that the budgets can be made to match. With --luck, the
share of wins is also given less the luck of the dice (training/luck.py), for a narrower interval.
Last comes the chance that this one gave up for progress in each turn, by its own search.
"""

import argparse
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.contests import ROUNDS, layers_in
from training.luck import Luck
from transmuta import Game
from transmuta.bots.chance import SeatDice
from transmuta.bots.hard.bot import Hard
from transmuta.bots.match import interval
from transmuta.game import state_of
from transmuta.processes import Pool

# Each line is a preset, to begin a game; or the actions since the last, to be answered.
RIVAL = """
import sys, time
from transmuta import Game, make_bot
for line in map(str.strip, sys.stdin):
    if line.startswith("@"):
        game, bot = Game(2, line[1:]), type(make_bot("hard"))(0, int(sys.argv[1]) or None)
        continue
    for action in line.split(";"):
        game.play(action)
    start = time.process_time()
    action = bot.choose(game)
    print(time.process_time() - start, action, flush=True)
"""
GAMES_A_BATCH = 10
NODES_FOR_LUCK = 30


class Played(NamedTuple):
    won: bool
    ended: bool
    luck: float
    our_seconds: float
    their_seconds: float
    given_up: list[float]


@dataclass(frozen=True)
class Meeting:
    python: str
    rules: str
    nodes: int | None
    their_nodes: int
    weights: Path | None
    less_luck: bool

    def batch(self, first: int) -> list[Played]:
        # Isolated, or it might import this release from PYTHONPATH or the working folder.
        command = [self.python, "-I", "-c", RIVAL, str(self.their_nodes)]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, 1, stdin=pipe, stdout=pipe, text=True) as rival:
            return [self._game(rival, number) for number in range(first, first + GAMES_A_BATCH)]

    def _game(self, rival: "subprocess.Popen[str]", number: int) -> Played:
        assert rival.stdin and rival.stdout
        seed, own = divmod(number, 2)
        game, dice = Game(2, self.rules), SeatDice(f"earlier/{seed}")
        bot, untold = Hard(0, self.nodes, None, layers_in(self.weights)), list[str]()
        ours = theirs = 0.0
        luck, given_up = Luck(own, NODES_FOR_LUCK), dict[int, float]()
        print("@" + self.rules, file=rival.stdin)
        while game.winner is None and game.round <= ROUNDS:
            if game.needs_roll:
                roll = dice.roll(state_of(game))
                if self.less_luck:
                    luck.note(state_of(game), roll)
                action = roll.text
            elif game.to_act == own + 1:
                start, bot.search.given_up = time.process_time(), 0.0
                action = bot.choose(game).text
                ours += time.process_time() - start
                given_up[game.round] = given_up.get(game.round, 0.0) + 100 * bot.search.given_up
            else:
                print(";".join(untold), file=rival.stdin)
                seconds, action = rival.stdout.readline().strip().split(" ", 1)
                theirs, untold = theirs + float(seconds), []
            game.play(action)
            untold.append(action)
        won, ended = game.winner == own + 1, game.winner is not None
        return Played(won, ended, luck.total, ours, theirs, [*given_up.values()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("--rules", nargs="+", default=["ascent", "original"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int)
    parser.add_argument("--their-nodes", type=int, default=0)
    parser.add_argument("--weights", type=Path)
    parser.add_argument("--luck", action="store_true", help="also give the wins less their luck")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    for rules in options.rules:
        meeting = Meeting(
            options.python, rules, options.nodes, options.their_nodes, options.weights, options.luck
        )
        with Pool(options.workers) as pool:
            batches = pool.map(meeting.batch, range(0, options.games, GAMES_A_BATCH))
            games = [game for batch in batches for game in batch]
        won, ended, _, ours, theirs = map(sum, zip(*(game[:-1] for game in games), strict=True))
        given_up = [points for game in games for points in game.given_up]
        steady = [game.won - game.luck for game in games]
        reach = 1.96 * stdev(steady) / len(games) ** 0.5
        adjusted = f"{fmean(steady):.1%} ± {reach:.1%} less its luck, " if options.luck else ""
        low, high = interval(won, len(games))
        print(
            f"{rules}: {won / len(games):.1%} ({low:.1%} to {high:.1%}) of {len(games)}, "
            f"{adjusted}{len(games) - ended} unfinished, "
            f"in {ours / theirs:.2f} of the earlier one's time\n"
            f"  a turn gave up {fmean(given_up):.2f} points on average, and {max(given_up):.1f} at "
            f"most; {sum(points > 1 for points in given_up)} of {len(given_up)} gave over 1",
            flush=True,
        )


if __name__ == "__main__":
    main()
