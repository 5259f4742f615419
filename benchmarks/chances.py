"""Whether the coach's chances are honest: python -m benchmarks.chances [--company hard]

Games on seeds that training never saw, in turn on each preset with two players and with three. At
the start of every turn, each player who is still in gives one pair: the stated chance, and whether
they won. Pairs are pooled by tenths of the scale. The baseline is a logistic fit, over the players,
on the share of gates paid and the counts of pieces at each level, with weights of its own once
duels are lethal. It is fitted on the very games that score it, which can only flatter it.
"""

import argparse
import random
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from training.self_play import turn_starts
from transmuta import load_rules
from transmuta.bots.chance import Chance
from transmuta.bots.ladder import built_in
from transmuta.bots.planning.trips import orbs_to_lethal
from transmuta.coach.adviser import Adviser
from transmuta.engine.names import NONE
from transmuta.engine.state import Seat, State, new_state
from transmuta.files import preset_names
from transmuta.processes import Pool

NODES = 100
MAX_ROUNDS = 200
TABLES = list(product(preset_names(), (2, 3)))
COMPANIES = ("medium", "hard", "mixed")
IN, STATED, WON, GAME, INPUTS = 0, 1, 2, 3, 4

# By turn, seat and column.
Turns = NDArray[Any]


def lineup(company: str, players: int, luck: random.Random) -> list[str]:
    if company != "mixed":
        return [company] * players
    names = ["hard", "medium", luck.choice(["hard", "medium"])][:players]
    return luck.sample(names, players)


def baseline_inputs(state: State, seat: Seat) -> list[float]:
    levels = [each.level() for each in state.pieces[seat.first : seat.stop] if each.square != NONE]
    price: int = 3 * state.rules.first_gate_each + state.rules.second_gate
    inputs = [1 - int(orbs_to_lethal(state, seat)) / price, *map(levels.count, (1, 2, 3))]
    blank = [0.0] * len(inputs)
    return blank + inputs if state.lethal else inputs + blank


def play(number: int, company: str, nodes: int) -> Turns:
    """Nobody has won a game that is cut off."""
    preset, players = TABLES[number % len(TABLES)]
    names = lineup(company, players, random.Random(number))
    seed, state = f"chances/{number}", new_state(load_rules(preset), players)
    bots = [
        built_in(f"hard:nodes={nodes}" if name == "hard" else name, f"{seed}/{seat}")
        for seat, name in enumerate(names)
    ]
    starts, adviser, turns = turn_starts(state, bots, Chance(seed), MAX_ROUNDS), Adviser(), []
    for start in starts:
        rows = [
            [not seat.out, chance, 0, number, *baseline_inputs(start, seat)]
            for seat, chance in zip(start.seats, adviser.glance(start), strict=False)
        ]
        turns.append(rows + [[0] * len(rows[0])] * (3 - players))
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
    parser.add_argument("--company", default="medium", choices=COMPANIES)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--nodes", type=int, default=NODES, help="for a turn of hard's")
    options = parser.parse_args()
    with Pool() as pool:
        one = partial(play, company=options.company, nodes=options.nodes)
        games = list(pool.map(one, range(options.games), chunk=20))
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
