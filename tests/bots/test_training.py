"""The trainer's network in NumPy must be the one that `hard` evaluates."""

import json
import random

import numpy as np
import pytest

from tests.positions import position
from training.coach import lineup
from training.model import Model
from training.self_play import play_one, positions_of
from transmuta.bots.hard.network import WEIGHTS, Network, shipped_weights, weights_from
from transmuta.game import state_of


@pytest.mark.parametrize("name", ["hard", "coach"])
@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(("phase", "gates"), [("before", 1), ("lethal", 2)])
def test_both_networks_give_the_same_chances(name, players, phase, gates):
    lines = (f"1 gates={gates}", "2a angel E9", "dice none")
    state = state_of(position(*lines, players=players, rules="ascent"))
    model = Model(json.loads((WEIGHTS / f"{name}.json").read_bytes())[phase])
    chances = model.chances(positions_of([state]))[0]
    # Training keeps its inputs in 16 bits.
    assert Network(shipped_weights(name)).chances(state) == pytest.approx(chances, abs=2e-3)


def test_learning_draws_the_chances_toward_the_winner():
    game = play_one("test", None)
    assert np.array_equal(game.turns.inputs, play_one("test", None).turns.inputs)
    model = Model.untrained(game.turns, 16, np.random.default_rng(0))
    targets = np.tile(np.eye(3, dtype=np.float32)[game.winner], (len(game.turns.lethal), 1))
    before = model.chances(game.turns)[:, game.winner].mean()
    for _ in range(100):
        model.learn(game.turns, targets, 0.01)
    assert model.chances(game.turns)[:, game.winner].mean() > before + 0.2
    assert len(weights_from({"before": model.to_dict(), "lethal": model.to_dict()})) == 2


@pytest.mark.parametrize("players", [2, 3])
def test_a_mixed_table_has_both_bots_in_any_seat(players):
    tables = {tuple(lineup("mixed", players, random.Random(seed))) for seed in range(100)}
    assert len(tables) == 2**players - 2
