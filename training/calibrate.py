"""Fits the two powers of `review/chances.py` to the shipped weights: python -m training.calibrate

They are those under which the winners were likeliest, at the start of each turn, in games between
`medium` bots and games between `hard` bots, on every preset with two players and with three.
"""

import os
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from transmuta import load_rules
from transmuta.bots.chance import Chance
from transmuta.bots.hard import Hard
from transmuta.bots.ladder import built_in
from transmuta.bots.match import worker_pool
from transmuta.bots.network import Network
from transmuta.bots.search import Search
from transmuta.engine import play
from transmuta.engine.state import ROLLING, new_state
from transmuta.files import preset_names
from transmuta.review.chances import glance, ripeness

MEDIUM_GAMES = 6000
HARD_GAMES = 1500
NODES = 100
MAX_ROUNDS = 200
TABLES = list(product(preset_names(), (2, 3)))


def turns_of(number: int) -> list[list[float]]:
    """Each turn's ripeness and three chances, the winner's first. A game cut off gives none."""
    preset, players = TABLES[number % len(TABLES)]
    seeds = [f"calibrate/{number}/{seat}" for seat in range(players)]
    bots = [built_in("medium", s) if number < MEDIUM_GAMES else Hard(s, NODES) for s in seeds]
    state, dice = new_state(load_rules(preset), players), Chance(f"calibrate/{number}")
    search = Search(Network())
    turns = []
    while state.remaining > 1:
        if state.round() > MAX_ROUNDS:
            return []
        if state.phase == ROLLING:
            turns.append((ripeness(state), glance(search, state)))
        play.apply(state, dice.roll() if state.needs_roll() else bots[state.to_act].decide(state))
    winner = next(seat.number for seat in state.seats if not seat.out)
    return [[ripe, *chances[winner:], *chances[:winner]] for ripe, chances in turns]


def surprise(powers: NDArray[Any], turns: NDArray[Any]) -> float:
    early, late = powers
    raised = turns[:, 1:] ** (early + (late - early) * turns[:, :1])
    return float(-np.log(raised[:, 0] / raised.sum(1)).mean())


def best_powers(turns: NDArray[Any]) -> list[float]:
    return list(minimize(surprise, np.ones(2), (turns,), bounds=[(0.1, 10)] * 2).x)


def main() -> None:
    with worker_pool(os.cpu_count() or 1) as pool:
        games = pool.map(turns_of, range(MEDIUM_GAMES + HARD_GAMES), chunksize=20)
        turns = np.array([turn for game in games for turn in game])
    early, late = best_powers(turns)
    print(f"EARLY_POWER = {early:.2f}\nLATE_POWER = {late:.2f}")


if __name__ == "__main__":
    main()
