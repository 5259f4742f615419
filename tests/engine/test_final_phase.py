"""Section 8."""

import pytest

from tests.positions import (
    FIRST_WINS,
    SECOND_WINS,
    TIE,
    legal,
    next_turn,
    orbs_of,
    pass_turn,
    phase,
    piece,
    play,
    position,
    refused,
    seat,
    spring,
    types,
)

LETHAL = "2 gates=2"
RECRUITS = ["recruit collector", "recruit warrior", "recruit protector", "recruit sacrifice"]


def test_duels_are_lethal_everywhere_once_any_gate_2_is_open():  # 8.1
    game = position("1a I9 C", "1 gates=1 paid=CCCCCC", "2a E7")
    assert not game.state()["lethal"]
    assert types(play(game, "deposit 1a C")) == ["deposited", "gate_opened", "turned_lethal"]
    play(game, "challenge 1b 2a", *FIRST_WINS)
    assert piece(game, "2a")["square"] is None


def test_duels_turn_lethal_only_once():  # 8.1
    game = position("1a I9 C", "1 gates=1 paid=CCCCCC", LETHAL)
    assert types(play(game, "deposit 1a C")) == ["deposited", "gate_opened"]


def test_a_rematch_of_an_earlier_tie_is_lethal_too():  # 8.1
    game = position("1a I9 C", "1 gates=1 paid=CCCCCC", "2a E7")
    play(game, "challenge 1b 2a", *TIE, "deposit 1a C")
    next_turn(game, 1)
    assert "removed" in types(play(game, *SECOND_WINS))


def test_the_loser_is_removed_and_the_orbs_that_it_still_carries_return():  # 8.2
    game = position(LETHAL, "1a warrior", "2a collector E7 CM")
    play(game, "challenge 1a 2a", *FIRST_WINS, "steal C")
    assert (piece(game, "2a")["square"], orbs_of(game, "2a")) == (None, "")
    assert (orbs_of(game, "1a"), spring(game, "E0"), spring(game, "E10")) == ("C", "C", "MM")


def test_a_level_3_destroys_the_orbs_of_a_piece_that_it_removes():  # 6.8, 8.2
    game = position(LETHAL, "1a elite", "2a E7 C")
    play(game, "challenge 1a 2a")
    assert (piece(game, "2a")["square"], spring(game, "E0")) == (None, "C")


@pytest.mark.parametrize("comeback", [1, 8])
@pytest.mark.parametrize("loser", ["queen count=2", "elite weakened", "sacrifice count=2"])
def test_a_removed_piece_comes_back_new_at_its_owners_eighth_turn(comeback, loser):  # 8.3
    game = position(LETHAL, "1a elite", f"2a {loser} E9 C left=0", comeback=comeback)
    play(game, "challenge 1a 2a", *FIRST_WINS)
    for left in range(comeback, 0, -1):
        assert (piece(game, "2a")["square"], piece(game, "2a")["returns_in"]) == (None, left)
        next_turn(game, 2)
    assert piece(game, "2a") == piece(position(), "2a")


def test_a_piece_that_comes_back_may_challenge_and_gives_its_owner_a_roll():  # 8.3
    game = position(LETHAL, "2a E7", "2b E7", "1b down=9", comeback=1)
    play(game, "challenge 1a 2a", *SECOND_WINS)
    next_turn(game, 1)
    play(game, "roll 1 1")
    assert "challenge 1a 2b" in legal(game)


def test_each_removed_piece_counts_for_itself():  # 8.3
    game = position(LETHAL, "1a off count=6", "1b off count=3", "1c E7")
    next_turn(game, 1, 2)
    assert (piece(game, "1a")["square"], piece(game, "1b")["returns_in"]) == ("E7", 3)


def test_a_player_with_no_piece_on_the_board_is_out_for_good():  # 8.3, 8.4
    game = position(LETHAL, "2a E7", "2b off count=7")
    play(game, "challenge 1a 2a", *FIRST_WINS, "recruit warrior", "recruit warrior")
    assert seat(game, 2)["out"]
    for number in range(1, 12):
        for player in (1, 3):
            assert (game.round, game.to_act) == (number, player)
            pass_turn(game)
    assert (piece(game, "2b")["square"], piece(game, "2b")["returns_in"]) == (None, None)


def test_a_player_whose_last_piece_is_down_is_still_in():  # 8.4
    game = position(LETHAL, "2a E7", "2b down=2")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert not seat(game, 2)["out"]


def test_the_turn_of_a_player_who_goes_out_ends_after_the_recruits():  # 8.4, 8.5
    game = position(LETHAL, "1b off", "2a E7")
    play(game, "challenge 1a 2a", *SECOND_WINS)
    assert (phase(game), game.to_act, game.state()["turn"]) == ("recruit", 2, 1)
    events = play(game, "recruit sacrifice", "recruit warrior")
    assert types(events) == ["recruited", "recruited", "turn_ended", "turn_started"]
    assert (phase(game), game.to_act, piece(game, "2c")["sacrifice_in"]) == ("roll", 2, 2)


def test_when_three_become_two_each_recruits_a_level_2_piece_lower_number_first():  # 8.5
    game = position(LETHAL, "turn 3", "2a E27", "2b off")
    play(game, "challenge 3a 2a", *FIRST_WINS)
    for player, name, altar in ((1, "sacrifice", "E3"), (3, "protector", "E23")):
        assert (game.to_act, legal(game)) == (player, RECRUITS)
        assert refused(game, "recruit elite") == refused(game, "recruit bearer") == "recruit_level"
        assert refused(game, "move 3a E28") == "must_recruit"
        play(game, f"recruit {name}")
        new = piece(game, f"{player}c")
        assert (new["class"], new["square"], new["transmutations_left"]) == (name, altar, 3)
    assert "move 3c E24" in legal(game)
    assert refused(game, "recruit warrior") == "no_recruit_due"


def test_a_recruit_means_that_a_step_is_owed_again():  # 2.6, 8.5
    game = position(LETHAL, "1b down=2", "2a E7")
    play(game, "challenge 1a 2a", *TIE)
    assert legal(game) == ["end"]
    play(game, "resign 3", "recruit warrior", "recruit warrior")
    assert refused(game, "end") == "must_move"


def test_a_recruit_cannot_act_in_a_turn_with_no_roll():  # 8.5
    game = position(LETHAL, "2a down=3", "2b down=3")
    pass_turn(game)
    play(game, "resign 3", "recruit warrior", "recruit warrior")
    assert (game.to_act, legal(game)) == (2, ["end"])


def test_after_recruits_that_follow_a_rematch_the_turn_goes_on_where_it_was():  # 2.3, 8.5
    game = position(LETHAL, "2a E7", "2b off", "3a E7")
    play(game, "challenge 1a 2a", *TIE, "challenge 1b 3a", *TIE)
    next_turn(game, 1)
    play(game, *FIRST_WINS, "recruit warrior", "recruit warrior")
    assert game.state()["duel"]["challenger"] == "1b"
    play(game, *TIE)
    assert (phase(game), game.to_act) == ("roll", 1)


def test_a_challenger_put_out_by_a_rematch_has_no_roll():  # 8.4
    game = position(LETHAL, "1b off", "2a E7", players=2)
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 1)
    play(game, *SECOND_WINS)
    assert (phase(game), game.to_act, game.winner) == ("roll", 2, None)


def test_a_game_that_began_with_two_players_has_no_recruits():  # 8.5
    game = position(LETHAL, "2a E7", "2b off", players=2)
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert (phase(game), len(game.state()["pieces"])) == ("act", 4)


def test_when_two_become_one_nobody_recruits():  # 8.5
    game = position(LETHAL, "2a E7", "2b off", "3 out")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert phase(game) == "act"


def test_nobody_may_recruit_a_banned_class():  # 11
    game = position(LETHAL, banned=["collector", "warrior", "protector"])
    play(game, "resign 3")
    assert legal(game) == ["recruit sacrifice"]
    assert refused(game, "recruit warrior") == "class_banned"
