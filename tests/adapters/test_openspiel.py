import pickle
import random

import numpy as np
import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python or system")

import pyspiel
from open_spiel.python.algorithms import mcts

import transmuta.adapters.openspiel  # noqa: F401
from transmuta import make_bot


def play_out(game, choose, seed=0):
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()) if chance else choose(state))
    return state


def medium(game):
    bot = make_bot("medium", 0)
    return lambda state: game.spaces.to_number(bot.choose(state.game), state.game.to_act)


@pytest.mark.parametrize("players", [2, 3])
def test_it_passes_random_sim_test_with_serialisation(players):
    game = pyspiel.load_game("transmuta", {"players": players, "rules": "quick", "max_rounds": 6})
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_rolls_are_chance_nodes():
    state = pyspiel.load_game("transmuta").new_initial_state()
    assert state.is_chance_node()
    assert state.chance_outcomes() == [(number, 1 / 36) for number in range(36)]
    assert state.action_to_string(pyspiel.PlayerId.CHANCE, 16) == "roll 3 5"
    state.apply_action(16)
    assert (state.current_player(), state.game.state()["steps_left"]) == (0, 8)
    texts = {state.action_to_string(number) for number in state.legal_actions()}
    assert texts == set(map(str, state.game.legal_actions()))


@pytest.mark.parametrize(("players", "returns"), [(2, [-1, 1]), (3, [-0.5, -0.5, 1])])
def test_the_winner_gets_1_and_the_others_share_minus_1(players, returns):
    game = pyspiel.load_game(f"transmuta(players={players},rules=quick,max_rounds=1000)")
    state = play_out(game, medium(game))
    assert (sorted(state.returns()), state.returns()[state.game.winner - 1]) == (returns, 1)


def test_max_rounds_ends_a_game_with_zero_returns():
    game = pyspiel.load_game("transmuta(max_rounds=2)")
    state = play_out(game, medium(game))
    assert (state.returns(), state.legal_actions(), state.game.round) == ([0, 0, 0], [], 3)


def test_games_and_states_survive_cloning_serialising_and_pickling():
    game = pyspiel.load_game("transmuta(players=2,rules=quick,max_rounds=4)")
    state = play_out(game, medium(game))
    _, read = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    for twin in (state.clone(), read, pickle.loads(pickle.dumps(state))):
        assert (twin.history(), twin.game.record()) == (state.history(), state.game.record())
        assert twin.observation_tensor(1) == game.spaces.observation(state.game, 2).tolist()
    assert pickle.loads(pickle.dumps(game)).new_initial_state().game.rules == state.game.rules


def test_openspiels_mcts_bot_plays_it():
    game = pyspiel.load_game("transmuta(players=2,max_rounds=3)")
    rng = np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    assert play_out(game, bot.step).game.round == 4


@pytest.mark.parametrize("wrong", [{"players": 4}, {"max_rounds": 0}, {"rules": "quik"}])
def test_a_wrong_parameter_is_named(wrong):
    with pytest.raises(ValueError, match=r"players must|max_rounds must|no preset"):
        pyspiel.load_game("transmuta", wrong)
