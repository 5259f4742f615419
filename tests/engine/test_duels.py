"""Sections 6.1 to 6.7, but for auras: who may fight, and who wins."""

from itertools import product

import pytest

from tests.positions import (
    FIRST_WINS,
    SECOND_WINS,
    TIE,
    event,
    legal,
    next_turn,
    phase,
    piece,
    play,
    position,
    refused,
    types,
)
from transmuta.engine import odds


def winner(events):
    return event(events, "duel_ended")["winner"]


@pytest.mark.parametrize(
    "name", ["bearer", "collector", "protector", "sacrifice", "queen", "angel"]
)
def test_a_piece_challenges_a_rival_at_distance_1_or_less(name):  # 6.1
    game = position(f"1a {name}", "1b E0", "2a E7", "2b E8", "3a E6", "3b E9")
    assert legal(game, "challenge") == [f"challenge 1a {rival}" for rival in ("2a", "2b", "3a")]
    assert refused(game, "challenge 1a 3b") == "out_of_reach"


def test_a_piece_cannot_challenge_its_own_side():  # 6.1
    assert refused(position(), "challenge 1a 1b") == "own_piece"
    assert refused(position(), "challenge 1a 1a") == "own_piece"


def test_each_piece_issues_at_most_one_challenge_a_turn():  # 6.1
    game = position("2a E7", "2b E7", "3a E7")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert refused(game, "challenge 1a 2b") == "already_challenged"
    play(game, "challenge 1b 2b", *FIRST_WINS)
    next_turn(game, 1)
    play(game, "roll 1 1", "challenge 1a 3a")


def test_transmuting_does_not_give_a_piece_a_second_challenge():  # 6.1
    game = position("1a E3", "2a E3", "2b E3", "1 offering=MY")
    play(game, "challenge 1a 2a", *FIRST_WINS, "transmute 1a warrior MY")
    assert refused(game, "challenge 1a 2b") == "already_challenged"


def test_a_challenge_cannot_be_declined():  # 6.1
    game = position("2a E7")
    play(game, "move 1b E8", "challenge 1a 2a", "roll 1 1")
    assert legal(game) == legal(game, "roll")
    assert refused(game, "end") == "must_roll_duel"


def test_a_level_1_fights_level_2_and_may_win():  # 6.2
    game = position("2a warrior E7")
    assert winner(play(game, "challenge 1a 2a", *SECOND_WINS)) == "1a"


def test_a_level_1_cannot_challenge_a_level_3():  # 6.2
    assert refused(position("2a queen E7"), "challenge 1a 2a") == "outclassed"


@pytest.mark.parametrize("square", ["E7", "E8"])
def test_a_level_1_that_meets_a_level_3_loses_with_no_rolls_and_no_auras(square):  # 6.2
    game = position("1a queen", f"2a {square}", "2b angel E7")
    ended = event(play(game, "challenge 1a 2a"), "duel_ended")
    assert (ended["winner"], ended["outclassed"], phase(game)) == ("1a", True, "act")
    assert not piece(game, "2a")["active"]


@pytest.mark.parametrize(("one", "other"), [("E7", "E9"), ("E5", "I3")])
def test_from_farther_away_a_level_3_rolls_against_a_level_1(one, other):  # 6.2
    game = position(f"1a elite {one}", f"2a {other}")
    assert winner(play(game, "challenge 1a 2a", *SECOND_WINS)) == "2a"


def test_every_rematch_is_rolled():  # 6.2
    game = position("1a elite E5", "2a I3", "1b E5 Y", "1 paid=CCCMMMYY")
    play(game, "challenge 1a 2a", *TIE, "deposit 1b Y")
    next_turn(game, 1)
    assert winner(play(game, *SECOND_WINS)) == "2a"


def test_without_outclass_levels_1_and_3_roll_like_any_others():  # 6.2
    game = position("1b queen", "2a queen E7", "2b E7", outclass=False)
    assert winner(play(game, "challenge 1a 2a", *SECOND_WINS)) == "1a"
    assert winner(play(game, "challenge 1b 2b", *SECOND_WINS)) == "2b"


@pytest.mark.parametrize(
    ("challenger", "defender", "order"),
    [
        ("bearer", "bearer", [1, 2]),
        ("warrior", "bearer", [1, 2]),
        ("bearer", "warrior", [2, 1]),
        ("warrior", "queen", [2, 1]),
        ("queen", "elite", [1, 2]),
        ("warrior", "queen weakened", [1, 2]),
    ],
)
def test_the_higher_level_rolls_first_or_else_the_challenger(challenger, defender, order):  # 6.3
    game = position(f"1a {challenger}", f"2a {defender} E7")
    play(game, "challenge 1a 2a")
    for player, roll in zip(order, FIRST_WINS, strict=True):
        assert (game.to_act, game.needs_roll, len(legal(game))) == (player, True, 36)
        events = play(game, roll)
    assert (winner(events), game.to_act) == (f"{order[0]}a", 1)


def test_priority_is_only_the_order_of_the_rolls():  # 6.4
    game = position("1a elite", "2a E9")
    assert winner(play(game, "challenge 1a 2a", *TIE)) is None


@pytest.mark.parametrize(
    ("challenger", "defender", "totals"),
    [("elite", "bearer", [11, 7]), ("warrior", "queen", [7, 9]), ("warrior", "warrior", [7, 7])],
)
def test_level_edge_gives_points_for_each_level_of_difference(challenger, defender, totals):  # 6.4
    game = position(f"1a {challenger}", f"2a {defender} E9", level_edge=2)
    ended = event(play(game, "challenge 1a 2a", *TIE), "duel_ended")
    assert [side["total"] for side in ended["sides"]] == totals
    assert ended["winner"] == {11: "1a", 9: "2a", 7: None}[max(totals)]


def test_the_higher_total_wins():  # 6.6
    assert winner(play(position("2a E7"), "challenge 1a 2a", "roll 4 4", "roll 6 1")) == "1a"
    assert winner(play(position("2a E7"), "challenge 1a 2a", "roll 6 1", "roll 4 4")) == "2a"


@pytest.mark.parametrize("lead", [-40, -11, -10, -3, 0, 1, 10, 11, 40])
def test_the_stated_odds_count_every_pair_of_rolls(lead):  # 6.6
    gaps = [a + b + lead - c - d for a, b, c, d in product(range(1, 7), repeat=4)]
    assert odds.chances(lead) == (sum(g > 0 for g in gaps), gaps.count(0), sum(g < 0 for g in gaps))


def test_on_equal_totals_both_stay_tied_until_the_challengers_next_turn():  # 6.7
    game = position("2a E7 C")
    play(game, "challenge 1a 2a", *TIE)
    for player in (2, 3):
        next_turn(game, player)
        assert phase(game) == "roll"
        assert (piece(game, "1a")["tied_to"], piece(game, "2a")["tied_to"]) == ("2a", "1a")
    next_turn(game, 1)
    assert game.state()["duel"]["rematch"]
    assert winner(play(game, *FIRST_WINS)) == "1a"
    assert (piece(game, "1a")["active"], piece(game, "1a")["orbs"]) == (True, "C")


def test_a_rematch_does_not_use_up_the_turns_challenge():  # 6.7
    game = position("2a E7", "2b E7")
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 1)
    play(game, *FIRST_WINS, "roll 1 1")
    assert "challenge 1a 2b" in legal(game)


def test_a_rematch_that_ties_waits_for_the_challengers_following_turn():  # 6.7
    game = position("2a E7", "1b down=9")
    play(game, "challenge 1a 2a", *TIE)
    for _ in range(3):
        next_turn(game, 1)
        assert types(play(game, *TIE))[-2:] == ["duel_ended", "no_roll"]
        assert legal(game) == ["end"]


def test_pieces_stay_tied_until_their_own_rematch_begins():  # 6.7
    game = position("1b angel", "2a E7", "2b angel E7")
    play(game, "challenge 1b 2b", *TIE, "aura 1b pass", "aura 2b pass", "challenge 1a 2a", *TIE)
    next_turn(game, 1)
    assert winner(play(game, *FIRST_WINS)) == "1a"
    play(game, *TIE)
    assert game.state()["duel"]["giver"] == "1b"
