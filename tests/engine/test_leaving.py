"""Section 9."""

import pytest

from tests.positions import (
    FIRST_WINS,
    TIE,
    legal,
    next_turn,
    phase,
    piece,
    play,
    position,
    refused,
    seat,
    spring,
    types,
)
from transmuta import Game


@pytest.mark.parametrize("dice", ["none", "2 3"])
def test_a_player_may_resign_in_anyones_turn_which_then_goes_on(dice):  # 9.1
    game = position(f"dice {dice}", "2a C", "2b collector MY down=2")
    before = game.state()
    assert {"type": "player_out", "player": 2, "resigned": True} in play(game, "resign 2")
    assert seat(game, 2)["out"]
    assert piece(game, "2a")["square"] is piece(game, "2b")["square"] is None
    assert [spring(game, square) for square in ("E0", "E10", "E20")] == ["CC", "MM", "YY"]
    for key in ("phase", "to_act", "dice", "steps_left"):
        assert game.state()[key] == before[key]


@pytest.mark.parametrize("dice", ["none", "2 3"])
def test_resigning_in_ones_own_turn_ends_it(dice):  # 8.4, 9.1
    game = position(f"dice {dice}")
    play(game, "resign 1")
    assert (phase(game), game.to_act) == ("roll", 2)


def test_nobody_resigns_during_a_duel_or_recruiting():  # 9.1
    game = position("1a warrior", "1b protector", "2a collector E7 CM", "2b off", "1 gates=2")
    play(game, "challenge 1a 2a")
    for action in (*FIRST_WINS, "aura 1b pass", "steal C", "recruit warrior", "recruit warrior"):
        assert refused(game, "resign 3") == "resign_later"
        play(game, action)
    play(game, "resign 3")


def test_nobody_resigns_before_the_turns_rematches_are_over():  # 9.1
    game = position("2a E7")
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 1)
    assert refused(game, "resign 2") == "resign_later"


def test_only_a_player_who_is_in_and_not_alone_resigns():  # 9.1
    assert refused(position("2 out"), "resign 2") == "already_out"
    assert refused(position(players=2), "resign 3") == "no_such_player"
    assert refused(position("2 out gates=2", "3 out"), "resign 1") == "resign_alone"


@pytest.mark.parametrize(("leaver", "stayer"), [(1, 2), (2, 1)])
def test_a_piece_tied_to_a_leavers_piece_is_free(leaver, stayer):  # 9.1
    game = position("2a E7")
    play(game, "challenge 1a 2a", *TIE)
    assert {"type": "freed", "piece": f"{stayer}a"} in play(game, f"resign {leaver}")
    freed = piece(game, f"{stayer}a")
    assert (freed["active"], freed["owes_rematch"]) == (True, False)
    next_turn(game, stayer)
    assert phase(game) == "roll"


def test_a_piece_freed_in_a_turn_with_no_roll_waits_for_the_next():  # 2.6, 9.1
    game = position("2a E7", "2b down=3")
    play(game, "challenge 1a 2a", *TIE)
    next_turn(game, 2)
    play(game, "resign 1")
    assert legal(game) == ["end"]


@pytest.mark.parametrize(("leaver", "winner"), [(1, 2), (2, 1)])
def test_the_one_player_left_by_a_resignation_wins_at_once(leaver, winner):  # 9.1
    game = Game(2)
    assert types(play(game, f"resign {leaver}"))[-1] == "won"
    assert (game.winner, game.to_act, legal(game)) == (winner, None, [])


@pytest.mark.parametrize("dice", ["none", "2 3"])
def test_a_resignation_brings_recruits_when_duels_are_lethal(dice):  # 9.1
    game = position("3 gates=2", f"dice {dice}")
    before = phase(game)
    play(game, "resign 3", "recruit warrior", "recruit collector")
    assert (piece(game, "1c")["class"], piece(game, "2c")["class"]) == ("warrior", "collector")
    assert (phase(game), game.to_act) == (before, 1)


def test_a_resignation_before_duels_are_lethal_never_brings_recruits():  # 9.1
    game = position("1a I9 C", "1 gates=1 paid=CCCCCC")
    play(game, "resign 3", "deposit 1a C")
    next_turn(game, 1)
    assert len(game.state()["pieces"]) == 6


def test_the_rules_have_no_draw():  # 9.2
    game = Game(2)
    next_turn(game, 1, 300)
    assert (game.round, game.winner, game.to_act) == (301, None, 1)
