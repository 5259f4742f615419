"""The trainer's network in NumPy must be the one that `hard` evaluates."""

import json
import random

import numpy as np
import pytest

from benchmarks.chances import lineup
from tests.positions import position
from training.model import Model
from training.self_play import by_medium, play_batch, positions_of
from training.train import load, targets_of, weights_of
from transmuta.bots.hard.network import WEIGHTS, Network, weights_from
from transmuta.engine import is_compiled
from transmuta.game import state_of


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(("phase", "gates"), [("before", 1), ("lethal", 2)])
def test_both_networks_give_the_same_chances(players, phase, gates):
    lines = (f"1 gates={gates}", "2a angel E9", "dice none")
    state = state_of(position(*lines, players=players, rules="ascent"))
    model = Model(json.loads(WEIGHTS.read_bytes())[phase])
    chances = model.chances(positions_of([state]))[0]
    # Training keeps its inputs in 16 bits.
    assert Network().chances(state) == pytest.approx(chances, abs=2e-3)


def test_learning_draws_the_chances_toward_the_winner():
    game = by_medium("test", 0.3)
    assert np.array_equal(game.turns.inputs, by_medium("test", 0.3).turns.inputs)
    model = Model.untrained(game.turns, 16, np.random.default_rng(0))
    targets, winner = game.outcomes, game.outcomes[0].argmax()
    before = model.chances(game.turns)[:, winner].mean()
    for _ in range(100):
        model.learn(game.turns, targets, 0.01)
    assert model.chances(game.turns)[:, winner].mean() > before + 0.2
    assert len(weights_from({"before": model.to_dict(), "lethal": model.to_dict()})) == 2


@pytest.mark.skipif(not is_compiled(), reason="a game of search takes minutes in plain Python")
def test_a_turn_that_the_search_did_not_choose_teaches_only_what_the_search_saw():
    models = load(WEIGHTS)
    (game,) = play_batch(["test"], weights_of(models), 0)
    targets = targets_of(models, game)
    assert 0.5 < game.follows.mean() < 1 and not game.follows[-1]
    assert np.array_equal(targets[~game.follows], game.outcomes[~game.follows])
    assert not np.allclose(targets[game.follows], game.outcomes[game.follows])
    assert targets.sum(1) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("players", [2, 3])
def test_a_mixed_table_has_both_bots_in_any_seat(players):
    tables = {tuple(lineup("mixed", players, random.Random(seed))) for seed in range(100)}
    assert len(tables) == 2**players - 2
