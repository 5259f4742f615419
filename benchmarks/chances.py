"""Whether the coach's chances are honest: python benchmarks/chances.py [--bot hard]

Games on seeds that training never saw, in turn on each preset with two players and with three. At
the start of every turn, each player who is still in gives one pair: the stated chance, and whether
they won. Pairs are pooled by tenths of the scale. The baseline is a logistic fit, over the players,
on the share of gates paid and the counts of pieces at each level, with weights of its own once
duels are lethal. It is fitted on the very games that score it, which can only flatter it.
"""

import argparse
import os
from itertools import product, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from transmuta import Game
from transmuta.bots.chance import Chance
from transmuta.bots.hard import Hard
from transmuta.bots.ladder import built_in
from transmuta.bots.match import worker_pool
from transmuta.engine.names import NONE
from transmuta.engine.state import ROLLING, Seat, State
from transmuta.files import preset_names
from transmuta.game import state_of
from transmuta.review.chances import share_paid, win_chances

ROUNDS = 200
# `hard` searches its own turn alone, so that thousands of games take minutes.
NODES = 100
TABLES = list(product(preset_names(), (2, 3)))
IN, STATED, WON, GAME, INPUTS = 0, 1, 2, 3, 4

# By turn, seat and column.
Turns = NDArray[Any]


def baseline_inputs(state: State, seat: Seat) -> list[float]:
    levels = [each.level() for each in state.pieces[seat.first : seat.stop] if each.square != NONE]
    inputs = [share_paid(state, seat), *map(levels.count, (1, 2, 3))]
    blank = [0.0] * len(inputs)
    return blank + inputs if state.lethal else inputs + blank


def play(number: int, name: str) -> Turns:
    """Nobody has won a game that is cut off."""
    preset, players = TABLES[number % len(TABLES)]
    game, dice = Game(players, preset), Chance(f"chances/{number}")
    seeds = [f"chances/{number}/{seat}" for seat in range(players)]
    bots = [Hard(seed, NODES) if name == "hard" else built_in(name, seed) for seed in seeds]
    state, turns = state_of(game), []
    while state.remaining > 1 and game.round <= ROUNDS:
        if state.phase == ROLLING:
            rows = [
                [not seat.out, chance, 0, number, *baseline_inputs(state, seat)]
                for seat, chance in zip(state.seats, win_chances(game), strict=True)
            ]
            turns.append(rows + [[0] * len(rows[0])] * (3 - players))
        game.play(dice.roll() if game.needs_roll else bots[state.to_act].choose(game))
    found = np.array(turns, float)
    for seat in state.seats:
        found[:, seat.number, WON] = state.remaining == 1 and not seat.out
    return found


def fitted(turns: Turns) -> NDArray[Any]:
    inputs, won = turns[..., INPUTS:], turns[..., WON]

    def chances(weights: NDArray[Any]) -> Any:
        return softmax(np.where(turns[..., IN] > 0, inputs @ weights, -np.inf), axis=1)

    def loss(weights: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        guess = chances(weights)
        error = guess * won.sum(1, keepdims=True) - won
        return -np.log(guess[won > 0]).sum(), np.einsum("ts,tsi->i", error, inputs)

    best = minimize(loss, np.zeros(inputs.shape[2]), jac=True, method="L-BFGS-B")
    return np.asarray(chances(best.x))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="medium", choices=["hard", "medium"])
    parser.add_argument("--games", type=int, default=6000)
    options = parser.parse_args()
    with worker_pool(os.cpu_count() or 1) as pool:
        games = list(pool.map(play, range(options.games), repeat(options.bot), chunksize=20))
    turns = np.concatenate(games)
    playing = turns[..., IN] > 0
    stated, won, game = (turns[..., column][playing] for column in (STATED, WON, GAME))
    print(f"{len(games)} games, {sum(not each[..., WON].any() for each in games)} unfinished")
    print("| stated chance | games | mean stated | share won | gap |\n|---|---|---|---|---|")
    for tenth in range(10):
        within = np.minimum((stated * 10).astype(int), 9) == tenth
        said, share = 100 * stated[within].mean(), 100 * won[within].mean()
        print(
            f"| {10 * tenth}–{10 * tenth + 10}% | {len(set(game[within])):,} "
            f"| {said:.1f}% | {share:.1f}% | {share - said:+.1f} |"
        )
    ours, theirs = (np.mean((guess - won) ** 2) for guess in (stated, fitted(turns)[playing]))
    print(f"Brier score: {ours:.4f}; the logistic fit's: {theirs:.4f}")


if __name__ == "__main__":
    main()
