"""The trainer's network in NumPy must be the one that `hard` evaluates."""

import json

import numpy as np
import pytest

from tests.positions import position
from training.calibrate import best_powers, turns_of
from training.model import Model
from training.self_play import inputs_of, play_one
from transmuta.bots.network import WEIGHTS, Network, weights_from
from transmuta.game import state_of


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(("phase", "gates"), [("before", 1), ("lethal", 2)])
def test_both_networks_give_the_same_chances(players, phase, gates):
    state = state_of(position(f"1 gates={gates}", "2a angel E9", "dice none", players=players))
    shipped = json.loads(WEIGHTS.read_bytes())[phase]
    inputs = np.array([inputs_of(state)])
    chances = Model.from_dict(shipped).chances(inputs, np.array([[True, True, players == 3]]))[0]
    assert Network().chances(state) == pytest.approx(chances, abs=1e-5)


def test_learning_draws_the_chances_toward_the_winner():
    game = play_one("test", None)
    assert np.array_equal(game.inputs, play_one("test", None).inputs)
    model = Model(game.inputs.shape[2], 8, np.random.default_rng(0))
    targets = np.tile(np.eye(3)[game.winner], (len(game.inputs), 1))
    before = model.chances(game.inputs, game.playing)[:, game.winner].mean()
    for _ in range(100):
        model.learn(game.inputs, game.playing, targets, 0.01)
    assert model.chances(game.inputs, game.playing)[:, game.winner].mean() > before + 0.2
    assert len(weights_from({"before": model.to_dict(), "lethal": model.to_dict()})) == 2


def test_calibration_finds_planted_powers():
    luck = np.random.default_rng(0)
    ripe, stated = luck.random(20_000), luck.uniform(0.1, 0.9, 20_000)
    won = luck.random(20_000) < 1 / (1 + (1 / stated - 1) ** (2 - 1.5 * ripe))
    winner = np.where(won, stated, 1 - stated)
    turns = np.column_stack([ripe, winner, 1 - winner, 0 * winner])
    assert best_powers(turns) == pytest.approx([2, 0.5], abs=0.1)


def test_calibration_puts_the_winners_chance_first():
    last_turns = np.array([turns_of(number)[-1] for number in range(0, 60, 6)])
    assert last_turns[:, 0].tolist() == [1] * 10
    assert last_turns[:, 1].mean() > 0.6
