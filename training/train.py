"""Learns the weights of `hard` by self-play: python -m training.train --out FILE

It first fits the results of `medium` games. Then each generation plays itself with a small search,
and the network is fitted to TD(lambda) returns over the last few generations. Every game has its
own seed, so the number of workers doesn't change the games. Needs NumPy and a compiled install.
"""

import argparse
import json
import os
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

# The matrices are small, and threads would only fight the workers for cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from training.model import PHASES, Array, Model, Positions, chances_of
from training.self_play import Played, play_batch
from transmuta.files.writing import write_whole
from transmuta.processes import Pool

LAMBDA = 0.75
BATCH = 512
GENERATIONS_KEPT = 4
EPOCHS = 2
GAMES_A_BATCH = 20


def targets_of(models: list[Model], game: Played) -> Array:
    """For each turn, its outcome, and a fading share of the surprises of the turns that follow.

    These are TD(lambda) returns, less the luck of the duels.
    """
    values, targets = chances_of(models, game.turns), game.outcomes.copy()
    for turn in np.flatnonzero(game.follows)[::-1]:
        targets[turn] += LAMBDA * (targets[turn + 1] - values[turn + 1])
    return targets


def fit(
    models: list[Model], turns: Positions, targets: Array, rate: float, order: np.random.Generator
) -> None:
    for phase, model in enumerate(models):
        # Lethal turns are few, so they are gone through more often.
        chosen = np.flatnonzero(turns.lethal == bool(phase))
        chosen = order.permutation(np.repeat(chosen, 1 + phase))
        for start in range(0, len(chosen), BATCH):
            batch = chosen[start : start + BATCH]
            model.learn(turns.at(batch), targets[batch], rate * (1 - 0.9 * start / len(chosen)))


def load(path: Path) -> list[Model]:
    weights = json.loads(path.read_bytes())
    return [Model(weights[phase]) for phase in PHASES]


def weights_of(models: list[Model]) -> dict[str, Any]:
    return {phase: model.to_dict() for phase, model in zip(PHASES, models, strict=True)}


def save(models: list[Model], path: Path) -> None:
    write_whole(path, json.dumps(weights_of(models), separators=(",", ":")).encode() + b"\n")


def train(
    seed: int,
    hidden: int,
    generations: int,
    games: int,
    varied: float,
    rate: float,
    workers: int,
    start: Path | None,
    out: Path,
) -> None:
    order = np.random.default_rng(seed)
    models = load(start) if start else []
    kept: list[tuple[Positions, Array]] = []
    started = time.monotonic()
    with Pool(workers) as pool:
        for generation in range(1 if start else 0, generations + 1):
            count = games if generation else 10 * games
            seeds = [f"train/{seed}/{generation}/{number}" for number in range(count)]
            batches = [seeds[at : at + GAMES_A_BATCH] for at in range(0, count, GAMES_A_BATCH)]
            weights = weights_of(models) if models else None
            done = pool.map(partial(play_batch, weights=weights, varied=varied), batches)
            played = [one for batch in done for one in batch]
            turns = Positions.joined([one.turns for one in played])
            models = models or [Model.untrained(turns, hidden, order) for _ in PHASES]
            targets = np.concatenate([targets_of(models, one) for one in played])
            error = np.abs(targets - chances_of(models, turns)).max(1)
            kept = [*kept, (turns, targets)][-GENERATIONS_KEPT:]
            recent = Positions.joined([each[0] for each in kept])
            targets = np.concatenate([each[1] for each in kept])
            for _ in range(EPOCHS):
                fit(models, recent, targets, rate * (1.05 - generation / generations), order)
            kept = kept if generation else []
            save(models, out)
            print(
                f"generation {generation}: {len(turns.lethal) / len(played):.0f} turns a game, "
                f"{turns.lethal.mean():.0%} lethal, off by {error[~turns.lethal].mean():.2%} and "
                f"{error[turns.lethal].mean():.2%}, {time.monotonic() - started:.0f} s",
                file=sys.stderr,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hidden", type=int, default=64, choices=range(16, 257, 16))
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--games", type=int, default=800, help="in each generation")
    parser.add_argument("--varied", type=float, default=0.3, help="the share that vary a preset")
    parser.add_argument("--rate", type=float, default=2e-3, help="it falls to a twentieth")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
