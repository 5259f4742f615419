"""Fits the coach's weights, starting from those of `hard`: python -m training.coach --out FILE

They learn who really won, from the start of each turn, in games between `medium` bots, between
`hard` bots, and at mixed tables, on every preset with two players and with three.
"""

import argparse
import os
import random
from itertools import product
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from training.model import Positions
from training.self_play import Played, draw_rules, played, turn_starts
from training.train import fit, load, save, targets_of
from transmuta import load_rules
from transmuta.bots.chance import Chance
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.network import WEIGHTS
from transmuta.bots.ladder import built_in
from transmuta.engine.rules import Rules
from transmuta.engine.state import State, new_state
from transmuta.files import preset_names
from transmuta.processes import Pool

# `hard` searches its own turn alone, so that thousands of games take minutes.
NODES = 100
MAX_ROUNDS = 200
TABLES = list(product(preset_names(), (2, 3)))
COMPANIES = ("medium", "hard", "mixed")
LAMBDA = 0.97
EPOCHS = 3


def lineup(company: str, players: int, luck: random.Random) -> list[str]:
    if company != "mixed":
        return [company] * players
    names = ["hard", "medium", luck.choice(["hard", "medium"])][:players]
    return luck.sample(names, players)


def game_of(
    rules: Rules, names: list[str], seed: str, nodes: int = NODES
) -> tuple[list[State], State]:
    """The start of each turn, and the end."""
    bots = [
        Hard(seed, nodes) if name == "hard" else built_in(name, f"{seed}/{seat}")
        for seat, name in enumerate(names)
    ]
    state = new_state(rules, len(names))
    return turn_starts(state, bots, Chance(seed), MAX_ROUNDS), state


def lesson(number: int) -> Played | None:
    """Mostly a preset. Now and then a variant, or a weaker player, as people are."""
    seed, luck = f"coach/{number}", random.Random(number)
    preset, players = luck.choice(TABLES)
    rules = draw_rules(luck, 0.4) if luck.random() < 0.3 else load_rules(preset)
    names = lineup(COMPANIES[number % len(COMPANIES)], players, luck)
    if luck.random() < 0.08:
        names[luck.randrange(players)] = luck.choice(["easy", "medium-latestart"])
    return played(*game_of(rules, names, seed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--games", type=int, default=24_000)
    options = parser.parse_args()
    with Pool() as pool:
        games = [game for game in pool.map(lesson, range(options.games), chunk=50) if game]
    models, order = load(WEIGHTS / "hard.json"), np.random.default_rng(1)
    turns = Positions.joined([game.turns for game in games])
    for epoch in range(EPOCHS):
        fit(models, turns, targets_of(models, games, LAMBDA), 3e-4 / (1 + epoch), order)
    save(models, options.out)


if __name__ == "__main__":
    main()
