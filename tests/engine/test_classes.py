"""Section 7, but for auras."""

import pytest

from tests.positions import (
    FIRST_WINS,
    SECOND_WINS,
    TIE,
    legal,
    next_turn,
    orbs_of,
    piece,
    play,
    position,
    refused,
    spring,
    store,
)


def test_a_collector_carries_two_orbs():  # 7.1
    game = position("1a collector E0")
    play(game, "take 1a C", "move 1a E10", "take 1a M")
    assert orbs_of(game, "1a") == "CM"


@pytest.mark.parametrize("reach", [0, 2, 5])
def test_a_warrior_challenges_from_two_squares_away(reach):  # 7.2
    game = position("1a warrior", f"2a E{7 + reach}", f"2b E{8 + reach}", warrior_reach=reach)
    assert legal(game, "challenge 1a") == ["challenge 1a 2a"]


def diary(game, turns):
    """For each coming turn of player 1: "." if 1a is active or else "x"; "P" if it paid out."""
    marks = ""
    for _ in range(turns):
        before = store(game, 1)
        next_turn(game, 1)
        active = piece(game, "1a")["active"]
        if store(game, 1) == before:
            marks += "." if active else "x"
        else:
            assert not active
            assert sorted(store(game, 1)) == sorted(before + "CMY")
            marks += "P"
    return marks


@pytest.mark.parametrize(
    ("options", "marks"),
    [
        ({}, "..Pxx...Pxx."),
        ({"stun": 1}, "..Pxx...Pxx."),
        ({"sacrifice_wait": 1, "sacrifice_rest": 1}, "P.P.P."),
        ({"sacrifice_wait": 2, "sacrifice_rest": 4}, ".Pxxx..P"),
    ],
)
def test_a_sacrifice_that_survives_3_turns_pays_out_and_misses_3(options, marks):  # 7.4
    game = position("1a E3", "1 offering=CC", **options)
    play(game, "transmute 1a sacrifice CC")
    assert diary(game, len(marks)) == marks


def test_a_sacrifice_keeps_its_orb_and_its_square_when_it_pays_out():  # 7.4
    game = position("1a sacrifice count=2 M", "1 gates=2")
    assert diary(game, 1) == "P"
    assert (orbs_of(game, "1a"), piece(game, "1a")["square"]) == ("M", "E7")


def test_a_tied_sacrifice_neither_counts_nor_forgets():  # 7.4
    game = position("1a sacrifice count=2", "2a warrior E7")
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 1)
    play(game, *FIRST_WINS)
    assert store(game, 1) == ""
    assert diary(game, 1) == "P"


def test_a_lost_duel_sets_a_sacrifices_count_to_zero():  # 7.4
    game = position("1a sacrifice count=2", "2a warrior E7")
    play(game, "challenge 1a 2a", *SECOND_WINS)
    assert diary(game, 7) == "xxx...P"


def test_a_transmutation_sets_a_sacrifices_count_to_zero():  # 7.4
    game = position("1a sacrifice E3 count=2", "1 offering=CCMY")
    play(game, "transmute 1a warrior MY", "transmute 1a sacrifice CC")
    assert diary(game, 3) == "..P"


@pytest.mark.parametrize("every", [1, 3, 4])
def test_a_queen_harvests_into_the_store_every_3_turns(every):  # 7.5
    game = position("1a collector E3", "1 offering=CCC", queen_every=every)
    play(game, "transmute 1a queen CCC")
    for colour in "MY":
        for left in range(every, 0, -1):
            assert piece(game, "1a")["harvest_in"] == left
            assert refused(game, f"harvest 1a {colour}") == "harvest_not_ready"
            next_turn(game, 1)
            play(game, "roll 1 1")
        play(game, f"harvest 1a {colour}")
    assert (store(game, 1), orbs_of(game, "1a")) == ("MY", "")


def test_a_harvest_stays_open_until_used_and_does_not_pile_up():  # 7.5
    game = position("1a queen CC")
    next_turn(game, 1, 7)
    assert piece(game, "1a")["harvest_in"] == 0
    play(game, "roll 1 1", "harvest 1a C")
    assert piece(game, "1a")["harvest_in"] == 3
    assert legal(game, "harvest") == []


def test_a_queen_counts_while_down_but_does_not_harvest_while_weakened():  # 7.5
    game = position("1a queen", "2a queen E7")
    play(game, "challenge 1a 2a", *SECOND_WINS)
    next_turn(game, 1, 3)
    play(game, "roll 1 1")
    assert piece(game, "1a")["harvest_in"] == 0
    assert refused(game, "harvest 1a C") == "queen_weakened"
    next_turn(game, 1)
    play(game, "roll 1 1", "harvest 1a C")


def test_a_lost_duel_does_not_set_back_a_queens_count():  # 7.5
    game = position("1a queen count=2", "2a queen E7")
    play(game, "challenge 1a 2a", *SECOND_WINS)
    assert piece(game, "1a")["harvest_in"] == 1


def test_a_queen_counts_while_tied():  # 7.5
    game = position("1a queen count=2", "2a queen E7")
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 1)
    play(game, *FIRST_WINS, "roll 1 1", "harvest 1a C")
    assert store(game, 1) == "C"


def test_a_harvest_takes_from_the_first_spring_in_board_order_with_that_colour():  # 7.5
    game = position("1a queen count=3 I0", "1b queen count=3", "1c queen count=3 E7")
    play(game, "harvest 1a C")
    assert (spring(game, "E0"), spring(game, "I0")) == ("", "C")
    play(game, "harvest 1b C")
    assert spring(game, "I0") == ""
    assert refused(game, "harvest 1c C") == "springs_empty"
    assert legal(game, "harvest") == ["harvest 1c M", "harvest 1c Y"]


def test_only_a_queen_harvests():  # 7.5
    assert refused(position("1a collector"), "harvest 1a C") == "not_a_queen"


def test_an_elite_challenges_any_piece_closed_gates_notwithstanding():  # 7.6
    game = position("1a elite", "2a F0", "2b I9", "3a E22")
    assert legal(game, "challenge") == [f"challenge 1a {n}" for n in ("2a", "2b", "3a", "3b")]


@pytest.mark.parametrize("reach", [0, 5, 99])
def test_a_number_for_elite_reach_is_a_distance(reach):  # 7.6
    game = position("1a elite", "2a E7", "2b E12", "3a E13", "3b I3", elite_reach=reach)
    rivals = {0: ["2a"], 5: ["2a", "2b"], 99: ["2a", "2b", "3a"]}[reach]
    assert legal(game, "challenge 1a") == [f"challenge 1a {name}" for name in rivals]
