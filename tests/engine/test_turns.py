"""Section 2."""

import pytest

from tests.positions import (
    FIRST_WINS,
    TIE,
    destinations,
    legal,
    next_turn,
    orbs_of,
    pass_turn,
    phase,
    piece,
    play,
    position,
    refused,
    store,
    types,
)
from transmuta import Game, IllegalAction


@pytest.mark.parametrize("players", [2, 3])
def test_player_1_starts_and_a_round_is_one_turn_of_each_seat(players):  # 2.1
    game = Game(players)
    for number in (1, 2, 3):
        for player in range(1, players + 1):
            assert (game.round, game.to_act) == (number, player)
            pass_turn(game)


def test_each_player_starts_with_two_level_1_pieces_at_home():  # 2.1
    assert [(p["id"], p["class"], p["level"], p["square"]) for p in Game().state()["pieces"]] == [
        (f"{player}{letter}", "bearer", 1, home)
        for player, home in enumerate(["E7", "E17", "E27"], 1)
        for letter in "ab"
    ]


def test_a_player_acts_only_with_their_own_pieces():  # 2.1
    assert refused(position(), "move 2a E18") == "not_your_piece"
    assert refused(position(), "move 1c E8") == "off_board"


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("E7", "move 1a E8"),
        ("E0", "take 1a C"),
        ("E5 C", "deposit 1a C"),
        ("E3", "transmute 1a warrior MY"),
        ("queen count=3", "harvest 1a C"),
        ("E17", "challenge 1a 2a"),
    ],
)
def test_only_an_active_piece_acts(words, action):  # 2.2
    assert action in legal(position(f"1a {words}", "1 offering=MY"))
    assert refused(position(f"1a {words} down=1", "1 offering=MY"), action) == "piece_down"
    assert refused(position(f"1a {words} off", "1 offering=MY"), action) == "off_board"


def test_only_an_active_piece_can_be_challenged():  # 2.2
    assert refused(position("2a E7 down=1"), "challenge 1a 2a") == "piece_down"
    assert refused(position("2a off"), "challenge 1a 2a") == "off_board"
    game = position("2a E7")
    play(game, "challenge 1a 2a", *TIE)
    assert refused(game, "challenge 1b 2a") == "piece_tied"
    assert refused(game, "move 1a E8") == "piece_tied"


def test_only_an_active_piece_gives_an_aura():  # 2.2
    game = position("2a E7", "1b angel down=1")
    assert "duel_ended" in types(play(game, "challenge 1a 2a", *FIRST_WINS))


def test_a_turn_starts_with_counting_then_rematches_then_the_roll():  # 2.3
    game = position("2a E7", "1b down=1")
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 3)
    assert types(pass_turn(game)) == ["turn_ended", "turn_started", "stood_up", "duel_started"]
    assert refused(game, "end") == "must_roll_duel"
    play(game, *FIRST_WINS)
    assert (phase(game), game.to_act) == ("roll", 1)


def test_pieces_count_only_their_owners_turns():  # 2.3
    game = position("1a down=2")
    next_turn(game, 3)
    assert piece(game, "1a")["down"] == 2
    pass_turn(game)
    assert piece(game, "1a")["down"] == 1


def test_rematches_are_fought_in_the_order_a_b_c():  # 2.3
    game = position("2a E7", "2b E7", "3a E7", "1c E7")
    for pair in ("1c 2a", "1b 3a", "1a 2b"):
        play(game, f"challenge {pair}", *TIE)
    next_turn(game, 1)
    for pair in (("1a", "2b"), ("1b", "3a"), ("1c", "2a")):
        duel = game.state()["duel"]
        assert (duel["challenger"], duel["defender"]) == pair
        play(game, *FIRST_WINS)
    assert phase(game) == "roll"


def test_with_no_active_piece_there_is_no_roll_and_the_only_action_is_end():  # 2.3
    game = position("2a down=2", "2b down=2")
    assert "no_roll" in types(pass_turn(game))
    assert (game.needs_roll, legal(game), game.state()["dice"]) == (False, ["end"], None)
    assert refused(game, "roll 1 1") == "no_roll_due"
    assert refused(game, "move 2a E18") == "only_end"


def test_a_sacrifice_that_pays_out_leaves_a_lone_piece_with_no_roll():  # 2.3
    game = position("2a sacrifice count=2", "2b down=3")
    pass_turn(game)
    assert (store(game, 2), legal(game)) == ("CMY", ["end"])


def test_nothing_is_done_before_the_roll_and_there_is_only_one():  # 2.3
    game = Game()
    assert legal(game) == [f"roll {a} {b}" for a in range(1, 7) for b in range(1, 7)]
    assert refused(game, "move 1a E8") == refused(game, "end") == "must_roll"
    play(game, "roll 1 2")
    assert refused(game, "roll 6 6") == "no_roll_due"


def test_the_dice_give_steps_that_the_pieces_share():  # 2.4
    game = position("dice 2 3")
    assert destinations(game, "1a") == {f"E{n}" for n in range(2, 13)} - {"E7"}
    play(game, "move 1a E10")
    assert destinations(game, "1b") == {"E5", "E6", "E8", "E9"}
    play(game, "move 1b E5")
    assert refused(game, "move 1a E9") == "no_steps"


def test_a_piece_may_move_several_times_in_either_direction():  # 2.4
    game = position()
    play(game, "move 1a E9", "move 1a E6", "move 1a E7")
    assert game.state()["steps_left"] == 6
    assert refused(game, "move 1a E7") == "already_there"


def test_a_move_beyond_the_steps_left_says_how_far_it_is():  # 2.4
    with pytest.raises(IllegalAction) as caught:
        position("1a E13", "dice 1 3").play("move 1a E20")
    assert str(caught.value) == "1a is 7 steps from E20 and you have 4 left (2.4)"
    assert (caught.value.code, caught.value.rule) == ("too_far", "2.4")
    assert caught.value.params == {"piece": "1a", "distance": 7, "square": "E20", "steps": 4}


def test_passing_over_a_square_does_nothing():  # 2.4
    game = position("2a E11")
    assert types(play(game, "move 1a E14")) == ["moved"]
    assert orbs_of(game, "1a") == ""


def test_actions_come_in_any_order_and_only_moves_cost_steps():  # 2.5
    game = position("1a E0", "2a E3", "1 offering=C", "dice 1 2")
    play(game, "take 1a C")
    assert game.state()["steps_left"] == 3
    play(game, "move 1a E3", "deposit 1a C", "transmute 1a sacrifice CC")
    play(game, "challenge 1a 2a", *FIRST_WINS, "end")


def test_a_duel_leaves_the_dice_and_the_steps_as_they_were():  # 2.5
    game = position("2a E8", "dice 2 3")
    play(game, "move 1a E8", "challenge 1a 2a", *FIRST_WINS)
    state = game.state()
    assert (state["dice"], state["steps_left"], state["moved"]) == ([2, 3], 4, True)


def test_a_turn_ends_only_after_a_step():  # 2.6
    game = position("1a E0")
    play(game, "take 1a C")
    assert refused(game, "end") == "must_move"
    play(game, "move 1b E8", "end")
    assert game.to_act == 2


def test_a_turn_lasts_until_its_player_ends_it():  # 2.6
    game = position("dice 1 1")
    play(game, "move 1a E9")
    assert (game.to_act, legal(game)) == (1, ["end"])


def test_a_player_left_with_no_active_piece_may_end_without_a_step():  # 2.6
    game = position("2a E7", "1b down=2")
    play(game, "challenge 1a 2a", *TIE)
    assert legal(game) == ["end"]


def test_steps_left_are_lost():  # 2.6
    game = position()
    next_turn(game, 1)
    play(game, "roll 1 2")
    assert game.state()["steps_left"] == 3
    assert refused(game, "end") == "must_move"
