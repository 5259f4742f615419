import hashlib
import json
from itertools import product

import numpy as np
import pytest

from tests.engine.random_games import random_game
from tests.files.saved_forms import BOARD
from tests.positions import TIE, play, position
from transmuta import Game, load_rules
from transmuta.adapters.spaces import VERSION, Spaces
from transmuta.files import board_names, preset_names


def notation(spaces, player):
    return [str(spaces.to_action(number, player)) for number in range(spaces.actions)]


def seen(game, player):
    spaces = Spaces(game.players, game.rules)
    values = spaces.observation(game, player)
    return {name: values[where].tolist() for name, where in spaces.fields.items()}


def test_version_1_of_the_spaces_has_not_changed():
    spaces = Spaces()
    game = position("1a queen E0 CM", "2a sacrifice E1", "3a off", "2 gates=1 paid=CC store=Y")
    play(game, "challenge 1a 2a", "roll 6 1")
    layout = [notation(spaces, 2), str(spaces.fields), spaces.observation(game, 2).tolist()]
    digest = hashlib.sha256(json.dumps(layout).encode()).hexdigest()[:16]
    assert (VERSION, spaces.actions, spaces.size, digest) == (1, 1058, 1052, "ae2f05bd86361cf2")


@pytest.mark.parametrize(("preset", "board"), list(product(preset_names(), board_names())))
@pytest.mark.parametrize("players", [2, 3])
def test_the_spaces_are_the_same_for_every_preset_board_and_number_of_players(
    preset, board, players
):
    spaces, usual = Spaces(players, load_rules(preset, board=board)), Spaces()
    assert (notation(spaces, 1), spaces.fields) == (notation(usual, 1), usual.fields)


def test_larger_rules_get_further_numbers_after_the_usual_ones():
    board = {**load_rules(BOARD).to_dict()["board"], "sides": 8, "side_lengths": [11, 10, 9]}
    spaces = Spaces(3, load_rules(board=board, upgrade_price=9, angel_power=10))
    usual, larger = notation(Spaces(), 1), notation(spaces, 1)
    assert larger[: len(usual)] == usual
    assert {"move 1a E79", "transmute 1c elite CCCMMMYYY", "aura 1a 3c -10"} <= set(larger)
    assert seen(position("1a E79", board=board), 1)["own.a.square"][spaces.squares.index("E79")]


@pytest.mark.parametrize(("players", "player"), [(2, 1), (2, 2), (3, 1), (3, 2), (3, 3)])
def test_numbers_go_to_notation_and_back(players, player):
    spaces = Spaces(players)
    numbers = [spaces.to_number(text.upper(), player) for text in notation(spaces, player)]
    assert numbers == list(range(spaces.actions))


def test_a_number_means_the_same_from_each_players_side():
    for players, texts in {3: ["1a 2b", "2a 3b", "3a 1b"], 2: ["1a 2b", "2a 1b"]}.items():
        number = Spaces().to_number("challenge 1a 2b", 1)
        for player, text in enumerate(texts, 1):
            assert str(Spaces(players).to_action(np.int64(number), player)) == f"challenge {text}"


def test_what_has_no_number_or_no_action_is_refused():
    spaces = Spaces(2)
    for text in ("roll 1 1", "resign 1", "move 2a E0"):
        with pytest.raises(ValueError, match="has no number for player 1"):
            spaces.to_number(text, 1)
    for number in (-1, spaces.actions):
        with pytest.raises(ValueError, match="action numbers go from 0"):
            spaces.to_action(number, 1)
    for player in (0, 3):
        with pytest.raises(ValueError, match="from 1 to 2"):
            spaces.observation(Game(2), player)


@pytest.mark.parametrize("seed", range(8))
def test_masks_are_the_legal_actions_and_observations_are_in_bounds_under_any_rules(seed):
    spaces = None
    for game, action in random_game(seed, 500):
        spaces = spaces or Spaces(game.players, game.rules)
        game.play(action)
        for player in range(1, game.players + 1):
            masked = {
                spaces.to_action(n, player) for n in np.flatnonzero(spaces.mask(game, player))
            }
            decides = player == game.to_act and not game.needs_roll
            assert masked == set(game.legal_actions() if decides else [])
            values = spaces.observation(game, player)
            assert (values.shape, values.min(), values.max()) == ((spaces.size,), 0, 1)


def test_an_observation_is_from_the_players_own_side():
    game = position(
        *("1a queen E0 CMM count=1", "2b off count=3", "3a elite weakened down=2 left=1"),
        *("1 paid=CCY offering=M", "2 gates=1 paid=CC store=" + "Y" * 300, "dice 2 4"),
    )
    play(game, "move 1b E10", "take 1b M")
    view = seen(game, 2)
    expected = {
        "player": [0, 1, 0],
        "turn": [0, 0, 1],
        "phase": [0, 1, 0, 0, 0, 0, 0],
        "round": [1 / 250],
        "steps_left": [3 / 12],
        "moved": [1],
        "own.gates": [1, 0, 0],
        "own.gate2_owed": [5 / 36],
        "own.store": [0, 0, 1],
        "own.b.returns_in": [5 / 99],
        "own.b.active": [0],
        "next.a.class": [0, 0, 0, 0, 0, 0, 1, 0],
        "next.a.down": [2 / 21],
        "next.a.weakened": [1],
        "next.a.transmutations_left": [1 / 20],
        "last.gate1_owed": [1 / 12, 3 / 12, 2 / 12],
        "last.offering": [0, 1 / 12, 0],
        "last.a.orbs": [1 / 6, 2 / 6, 0],
        "last.a.produces_in": [2 / 20],
        "last.b.square": [n == 10 for n in range(73)],
        "last.c.square": [0] * 73,
        "springs.orbs": [1 / 6, 0, *[1 / 6] * 4, *[0] * 18],
        "springs.refill_in": [0, 7 / 90, *[0] * 22],
    }
    for name, values in expected.items():
        assert view[name] == pytest.approx([float(value) for value in values]), name


def test_an_observation_shows_a_duel_and_a_tie():
    game = position("2b E7", "3a angel E7", "3b angel E7")
    play(game, "challenge 1a 2b", *TIE, "aura 3a 2b +3")
    view = seen(game, 3)
    roles = [view[f"duel.{role}"].index(1) for role in ("challenger", "defender", "giver")]
    assert (roles, view["to_act"]) == ([3, 7, 1], [1, 0, 0])
    assert view["duel.totals"] + view["duel.lead"] == pytest.approx([7 / 24, 10 / 24, 0, 3 / 12])
    play(game, "aura 3b 1a +3")
    view = seen(game, 1)
    assert (view["own.a.tied_to"].index(1), view["own.a.owes_rematch"]) == (4, [1])


def test_an_empty_seat_is_last_and_all_zeros():
    view = seen(Game(2), 2)
    assert view["next.in"] == [1]
    assert not any(any(view[name]) for name in view if name.startswith("last."))
