"""Sections 6.8 to 6.10: what losing a duel costs."""

import pytest

from tests.positions import (
    FIRST_WINS,
    SECOND_WINS,
    TIE,
    legal,
    next_turn,
    orbs_of,
    phase,
    piece,
    play,
    position,
    refused,
    spring,
    types,
)


@pytest.mark.parametrize("loser", ["bearer C", "collector CM", "queen CM"])
def test_a_level_3_winner_destroys_the_losers_orbs(loser):  # 6.8
    game = position("1a elite E4", f"2a {loser} E9")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert orbs_of(game, "1a") == orbs_of(game, "2a") == ""
    assert (spring(game, "E0"), spring(game, "E10")) == ("C", "M")


def test_an_outclassed_piece_loses_its_orb_too():  # 6.2, 6.8
    game = position("1a elite", "2a E7 C")
    assert "orb_destroyed" in types(play(game, "challenge 1a 2a"))
    assert (orbs_of(game, "2a"), spring(game, "E0")) == ("", "C")


@pytest.mark.parametrize(
    ("winner", "loser", "rolls", "springs"),
    [
        ("warrior", "bearer C", FIRST_WINS, "CC M"),
        ("bearer", "collector CM", SECOND_WINS, "CC MM"),
        ("warrior", "queen CC", SECOND_WINS, "CCC M"),
        ("elite weakened", "bearer M", FIRST_WINS, "C MM"),
    ],
)
def test_a_winner_of_another_level_returns_the_losers_orbs(winner, loser, rolls, springs):  # 6.8
    game = position(f"1a {winner}", f"2a {loser} E7")
    play(game, "challenge 1a 2a", *rolls)
    assert orbs_of(game, "1a") == orbs_of(game, "2a") == ""
    assert f"{spring(game, 'E0')} {spring(game, 'E10')}" == springs


@pytest.mark.parametrize(
    ("winner", "loser", "kept"),
    [
        ("bearer", "bearer C", ""),
        ("warrior", "collector CC", "C"),
        ("warrior", "queen weakened CC", "C"),
    ],
)
def test_a_winner_of_the_losers_level_steals_one_orb(winner, loser, kept):  # 6.8
    game = position(f"1a {winner}", f"2a {loser} E7")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert (phase(game), orbs_of(game, "1a"), orbs_of(game, "2a")) == ("act", "C", kept)
    assert refused(game, "steal C") == "no_steal_due"


def test_the_winners_owner_picks_the_colour_when_the_loser_has_several():  # 6.8
    game = position("1a collector CY", "2a warrior E7")
    play(game, "challenge 1a 2a", *SECOND_WINS)
    assert (game.to_act, legal(game)) == (2, ["steal C", "steal Y"])
    assert refused(game, "steal M") == "loser_lacks"
    assert refused(game, "move 1b E8") == "must_steal"
    play(game, "steal Y")
    assert (orbs_of(game, "1a"), orbs_of(game, "2a"), game.to_act) == ("C", "Y", 1)


def test_the_stolen_orb_returns_if_the_winner_has_no_room():  # 6.8
    game = position("1a warrior Y", "2a collector E7 CM")
    play(game, "challenge 1a 2a", *FIRST_WINS, "steal M")
    assert (orbs_of(game, "1a"), orbs_of(game, "2a"), spring(game, "E10")) == ("Y", "C", "MM")


def test_a_winning_collector_steals_only_one():  # 6.8
    game = position("1a collector", "2a collector E7 CC")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert orbs_of(game, "1a") == orbs_of(game, "2a") == "C"


def turns_missed(game, name):
    """How many of its owner's coming turns a piece misses."""
    for missed in range(30):
        next_turn(game, int(name[0]))
        if piece(game, name)["active"]:
            return missed
    raise AssertionError(f"{name} never stands up")


@pytest.mark.parametrize(
    ("loser", "options", "turns"),
    [
        ("bearer", {}, 3),
        ("warrior", {}, 3),
        ("queen", {}, 2),
        ("queen weakened", {}, 3),
        ("warrior", {"stun": 1, "stun_top": 5}, 1),
        ("queen", {"stun": 1, "stun_top": 5}, 5),
    ],
)
def test_the_loser_is_down_for_3_turns_and_a_level_3_for_2(loser, options, turns):  # 6.9
    game = position("1a elite", f"2a {loser} E9", **options)
    events = play(game, "challenge 1a 2a", *FIRST_WINS)
    assert {"type": "downed", "piece": "2a", "turns": turns} in events
    assert turns_missed(game, "2a") == turns
    assert piece(game, "2a")["square"] == "E9"


def test_a_beaten_challenger_misses_the_rest_of_the_turn_and_3_more():  # 6.9
    game = position("2a E7")
    play(game, "challenge 1a 2a", *SECOND_WINS)
    assert refused(game, "move 1a E8") == "piece_down"
    assert turns_missed(game, "1a") == 3


def test_a_challenger_beaten_in_a_rematch_misses_that_turn_and_3_more():  # 6.9
    game = position("2a E7")
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 1)
    play(game, *SECOND_WINS)
    assert turns_missed(game, "1a") == 3


def test_a_defeated_level_3_spends_a_turn_as_level_2():  # 6.10
    game = position("1a elite", "2a elite E9")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    turns_missed(game, "2a")
    play(game, "roll 1 1")
    assert legal(game, "challenge") == ["challenge 2a 1a", "challenge 2a 1b"]
    next_turn(game, 1)
    assert (piece(game, "2a")["weakened"], piece(game, "2a")["level"]) == (True, 2)
    next_turn(game, 2)
    assert (piece(game, "2a")["weakened"], piece(game, "2a")["level"]) == (False, 3)


def test_a_defeated_level_3_is_weakened_only_from_standing_up():  # 6.10
    game = position("1a elite", "2a elite E9")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert (piece(game, "2a")["weakened"], piece(game, "2a")["level"]) == (False, 3)


def test_a_weakened_piece_neither_outclasses_nor_is_safe_from_level_1():  # 6.10
    game = position("1a elite weakened", "2a E7", "2b queen weakened E7")
    assert "challenge 1b 2b" in legal(game)
    play(game, "challenge 1a 2a")
    assert game.needs_roll


def test_a_weakened_angel_has_a_protectors_aura():  # 6.10
    game = position("1b angel weakened", "2a E7")
    play(game, "challenge 1a 2a", *TIE)
    assert sorted(legal(game)) == ["aura 1b 1a +2", "aura 1b pass"]


def test_a_weakened_piece_does_not_recover_while_tied():  # 6.10
    game = position("1a elite weakened", "2a warrior E7")
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 1)
    play(game, *FIRST_WINS)
    assert piece(game, "1a")["weakened"]
    next_turn(game, 1)
    assert not piece(game, "1a")["weakened"]


def test_beaten_while_weakened_it_stands_up_weakened_again():  # 6.10
    game = position("1a warrior", "2a elite weakened E7")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert turns_missed(game, "2a") == 3
    assert piece(game, "2a")["weakened"]


def test_a_level_2_stands_up_as_it_was():  # 6.10
    game = position("1a warrior", "2a warrior E7")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    turns_missed(game, "2a")
    assert (piece(game, "2a")["weakened"], piece(game, "2a")["level"]) == (False, 2)
