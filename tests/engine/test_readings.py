"""The other ways to read the book: 4.6, 6.14 and 7.8."""

import pytest

from tests.positions import (
    destinations,
    event,
    legal,
    orbs_of,
    phase,
    piece,
    play,
    position,
    refused,
    seat,
    spring,
    types,
)
from transmuta import load_rules
from transmuta.files import preset_names

READINGS = ("shared_gates", "outclass_on_meeting", "auras_pass_gates")


def meeting(*lines, **options):
    return position(*lines, outclass_on_meeting=True, **options)


@pytest.mark.parametrize("preset", preset_names())
def test_every_preset_has_them_off(preset):
    assert [load_rules(preset).to_dict()[name] for name in READINGS] == [False] * 3


def test_a_shared_gate_is_open_to_everyone():  # 4.6
    lines = ("2 gates=1", "1a E15", "dice 1 1")
    assert "I9" not in destinations(position(*lines), "1a")
    game = position(*lines, shared_gates=True)
    assert "I9" in destinations(game, "1a")
    assert game.distance("E15", "I10", 3) == 2


def test_each_player_still_pays_their_own_gates_in_order():  # 4.6
    game = position("2 gates=1", "1a I9 C", "1b E15 C", shared_gates=True)
    assert refused(game, "deposit 1a C") == refused(game, "deposit 1b C") == "nowhere_to_deposit"


def test_a_shared_gate_gives_points_to_its_owner_alone():  # 4.6, 6.11
    game = position("2 gates=1", "1a E16", shared_gates=True, gate_edge=1)
    odds = game.duel_odds("1a", "2a")
    assert odds.win < odds.lose


def test_the_last_gate_is_not_shared():  # 4.6
    game = position("2 gates=2", "2 out", "3 out", "1a F5", shared_gates=True)
    assert game.distance("F5", "W", 1) == 3


def test_a_level_3_beats_every_level_1_where_it_stops():  # 6.14
    game = meeting("1a queen E4", "2a E6 C", "2b warrior E6", "3a E6", "3b E5")
    events = play(game, "move 1a E6")
    assert types(events) == ["moved", "met", "orb_destroyed", "downed", "met", "downed"]
    assert [piece(game, name)["down"] for name in ("2a", "3a", "2b", "3b")] == [4, 4, 0, 0]
    assert (orbs_of(game, "2a"), spring(game, "E0")) == ("", "C")
    assert "challenge 1a 2b" in legal(game)


def test_a_level_1_that_stops_by_a_level_3_loses_and_the_turn_goes_on():  # 6.14
    game = meeting("1a E4 M", "2a angel E6")
    met = event(play(game, "move 1a E6"), "met")
    assert met == {"type": "met", "piece": "1a", "winner": "2a", "square": "E6"}
    assert (piece(game, "1a")["down"], orbs_of(game, "1a")) == (4, "")
    assert legal(game, "move 1b")


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        (("1a queen E4", "2a E5"), {}),
        (("1a queen E4", "2a E6 down=2"), {}),
        (("1a queen E4 weakened", "2a E6"), {}),
        (("1a E4", "2a queen E6 weakened"), {}),
        (("1a E4", "2a queen E6 down=2"), {}),
        (("1a queen E4", "1b E6"), {}),
        (("1a queen E4", "2a E6"), {"outclass": False}),
    ],
)
def test_no_other_move_is_a_meeting(lines, options):  # 6.14
    assert types(play(meeting(*lines, **options), "move 1a E6")) == ["moved"]


def test_transmuting_is_no_meeting():  # 6.14
    game = meeting("1a warrior E3", "2a E3", "1 offering=CCC")
    assert types(play(game, "transmute 1a elite CCC")) == ["transmuted"]


def test_two_players_who_go_out_together_bring_no_recruits():  # 6.14, 8.5
    game = meeting("1 gates=2", "1a queen E4", "2a E6", "2b off", "3a E6", "3b off")
    events = play(game, "move 1a E6")
    assert types(events)[-3:] == ["player_out", "player_out", "gate_opened"]
    assert (phase(game), seat(game, 1)["gates_open"]) == ("act", 3)
    assert ".r" not in game.position()


def test_recruits_come_once_all_the_losers_are_gone():  # 6.14, 8.5
    game = meeting("1 gates=2", "1a queen E4", "2a E6", "2b E6", "3a E6")
    play(game, "move 1a E6", "recruit warrior", "recruit collector")
    assert (seat(game, 2)["out"], piece(game, "3a")["square"]) == (True, None)
    assert (game.to_act, game.state()["steps_left"]) == (1, 10)


def test_a_last_piece_that_walks_into_a_level_3_ends_its_turn():  # 6.14, 8.4
    game = meeting("2 gates=2", "1a E4", "1b off", "2a queen E6", players=2)
    play(game, "move 1a E6")
    assert (seat(game, 1)["out"], game.to_act, phase(game)) == (True, 2, "roll")


def test_an_aura_passes_any_seats_closed_gate():  # 7.8
    lines = ("2 gates=1", "2b protector I15", "2a E25", "1a E24")
    assert position(*lines, players=2).duel_odds("1a", "2a").win > 0.4
    game = position(*lines, players=2, auras_pass_gates=True)
    assert game.duel_odds("1a", "2a").win < 0.3
    play(game, "challenge 1a 2a", "roll 3 3", "roll 3 2", "aura 2b 2a +2")
    assert piece(game, "1a")["down"]


def test_reach_and_moves_do_not_pass_with_it():  # 7.8
    game = position("2 gates=1", "2a I15", "1a warrior E25", auras_pass_gates=True)
    assert refused(game, "challenge 1a 2a") == "reach_closed"
    assert refused(game, "move 1a I15") == "gate_closed"
