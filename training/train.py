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
from itertools import repeat
from pathlib import Path

# The matrices are small, and threads would only fight the workers for cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from training.model import Array, Model
from training.self_play import Played, play_batch
from transmuta.bots.match import worker_pool
from transmuta.engine.names import NONE

LAMBDA = 0.8
BATCH = 512
GENERATIONS_KEPT = 4
# The learning rate falls over this many generations, so a short run is the start of a long one.
FADING = 30


def returns(models: list[Model], game: Played, decay: float) -> Array:
    """For each turn, a blend of the later estimates and the result."""
    values = np.empty(game.playing.shape, np.float32)
    for phase, model in enumerate(models):
        turns = game.lethal == bool(phase)
        if turns.any():
            values[turns] = model.chances(game.inputs[turns], game.playing[turns])
    targets = np.empty_like(values)
    ahead = values[-1] if game.winner == NONE else np.eye(3)[game.winner]
    for turn in range(len(values) - 1, -1, -1):
        targets[turn] = ahead
        ahead = decay * ahead + (1 - decay) * values[turn]
    return targets


def fit(
    models: list[Model], games: list[Played], decay: float, rate: float, order: np.random.Generator
) -> None:
    targets = np.concatenate([returns(models, game, decay) for game in games])
    inputs = np.concatenate([game.inputs for game in games])
    playing = np.concatenate([game.playing for game in games])
    lethal = np.concatenate([game.lethal for game in games])
    for phase, model in enumerate(models):
        # Lethal turns are few, so they are gone through more often.
        turns = order.permutation(np.repeat(np.flatnonzero(lethal == bool(phase)), 1 + 2 * phase))
        for start in range(0, len(turns), BATCH):
            batch = turns[start : start + BATCH]
            fading = rate * (1 - 0.9 * start / len(turns))
            model.learn(inputs[batch], playing[batch], targets[batch], fading)


def train(
    seed: int,
    hidden: int,
    generations: int,
    games: int,
    quick: float,
    workers: int,
    start: Path | None,
    out: Path,
) -> None:
    order = np.random.default_rng(seed)
    weights = json.loads(start.read_bytes()) if start else None
    models = [Model.from_dict(weights[phase]) for phase in ("before", "lethal")] if weights else []
    kept: list[list[Played]] = []
    started = time.monotonic()
    with worker_pool(workers) as pool:
        for generation in range(1 if start else 0, generations + 1):
            count = games if generation else 16 * games
            seeds = [f"train/{seed}/{generation}/{number}" for number in range(count)]
            batches = [seeds[at : at + 25] for at in range(0, count, 25)]
            done = pool.map(play_batch, batches, repeat(weights), repeat(quick))
            played = [one for batch in done for one in batch]
            if generation == 0:
                models = [Model(played[0].inputs.shape[2], hidden, order) for _ in range(2)]
                for decay in (1.0, 0.9, LAMBDA, LAMBDA):
                    fit(models, played, decay, 3e-3, order)
            else:
                kept = [*kept, played][-GENERATIONS_KEPT:]
                rate = (1e-3 if start else 2e-3) * max(0.1, 1.1 - generation / FADING)
                fit(models, [one for each in kept for one in each], LAMBDA, rate, order)
            weights = {"format": 1, "before": models[0].to_dict(), "lethal": models[1].to_dict()}
            out.write_text(json.dumps(weights, separators=(",", ":")) + "\n", encoding="utf-8")
            cut = sum(one.winner == NONE for one in played)
            turns = sum(len(one.lethal) for one in played) / len(played)
            print(
                f"generation {generation}: {turns:.0f} turns a game, {cut} cut off, "
                f"{time.monotonic() - started:.0f} s",
                file=sys.stderr,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hidden", type=int, default=32, choices=range(8, 129, 8))
    parser.add_argument("--generations", type=int, default=16)
    parser.add_argument("--games", type=int, default=400, help="in each generation")
    parser.add_argument("--quick", type=float, default=0, help="the share of games on that preset")
    parser.add_argument("--start", type=Path, help="weights to go on from, at half the rate")
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
