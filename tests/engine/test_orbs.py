"""Section 3."""

import pytest

from tests.positions import (
    FIRST_WINS,
    legal,
    next_turn,
    offering,
    orbs_of,
    pass_turn,
    play,
    position,
    refused,
    seat,
    spring,
    store,
)
from transmuta import Game


def test_each_spring_starts_with_one_orb():  # 3.1
    assert [(each["orbs"], each["refill"]) for each in Game().state()["springs"]] == [(1, None)] * 6


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("regrow", [1, 2, 3, 5])
@pytest.mark.parametrize("action", ["take 2a C", "harvest 2a C"])
def test_a_spring_refills_when_its_takers_third_turn_ends(players, regrow, action):  # 3.2
    game = position("2a queen E0 count=3", "turn 2", players=players, regrow=regrow)
    play(game, action)
    assert game.state()["springs"][0]["refill"] == {"player": 2, "turns": regrow}
    next_turn(game, 2, regrow - 1)
    assert spring(game, "E0") == ""
    assert game.state()["springs"][0]["refill"] == {"player": 2, "turns": 1}
    assert {"type": "spring_refilled", "square": "E0", "colour": "C"} in pass_turn(game)
    assert spring(game, "E0") == "C"


def test_the_skipped_turns_of_a_player_who_is_out_count_toward_a_refill():  # 3.2
    game = position("2a E0", "1 offering=C", "turn 2")
    play(game, "take 2a C", "move 2a E3", "deposit 2a C", "resign 2")
    next_turn(game, 1, 2)
    assert spring(game, "E0") == ""
    pass_turn(game)
    assert (spring(game, "E0"), game.to_act) == ("C", 3)


def test_unclaimed_orbs_do_not_pile_up():  # 3.2
    game = position("1a E0")
    play(game, "take 1a C")
    next_turn(game, 1, 10)
    assert [each["orbs"] for each in game.state()["springs"]] == [1] * 6


def test_a_spring_that_is_not_emptied_gets_no_refill():  # 3.2
    game = position("1a E0", "spring E0 2")
    play(game, "take 1a C")
    next_turn(game, 1, 5)
    assert spring(game, "E0") == "C"


@pytest.mark.parametrize(
    ("words", "room"),
    [(name, 1) for name in ("bearer", "warrior", "protector", "sacrifice", "elite", "angel")]
    + [("collector", 2), ("queen", 2), ("queen weakened", 2)],
)
def test_a_piece_carries_one_orb_and_a_collector_or_a_queen_two(words, room):  # 3.3, 7.1
    game = position(f"1a {words} E0", "spring E0 5")
    play(game, *["take 1a C"] * room)
    assert refused(game, "take 1a C") == "hands_full"
    assert (orbs_of(game, "1a"), spring(game, "E0")) == ("C" * room, "C" * (5 - room))


@pytest.mark.parametrize("name", ["collector", "queen"])
@pytest.mark.parametrize("room", [1, 4])
def test_collector_capacity_sets_what_a_collector_and_a_queen_carry(name, room):  # 3.3
    game = position(f"1a {name} E0", "spring E0 5", collector_capacity=room)
    play(game, *["take 1a C"] * room)
    assert refused(game, "take 1a C") == "hands_full"


def test_take_needs_an_orb_of_that_colour_on_the_spring_underfoot():  # 3.3
    assert refused(position("1a E1"), "take 1a C") == "not_on_spring"
    assert refused(position("1a E0"), "take 1a M") == "spring_empty"
    assert refused(position("1a E0", "spring E0 0"), "take 1a C") == "spring_empty"


@pytest.mark.parametrize("square", ["E0", "E7", "E8"])
def test_an_orb_is_never_put_back_handed_over_or_dropped(square):  # 3.4
    game = position(f"1a {square} C", f"1b {square}")
    assert refused(game, "deposit 1a C") == "nowhere_to_deposit"


def test_an_orb_returns_to_the_outer_spring_of_its_colour_and_joins_those_there():  # 3.5
    game = position("1a warrior I6", "2a I6 M")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert (spring(game, "E10"), spring(game, "I6")) == ("MM", "M")


def test_a_returning_orb_cancels_a_pending_refill():  # 3.5
    game = position("1a warrior E0", "2a E0 C")
    play(game, "take 1a C", "challenge 1a 2a", *FIRST_WINS)
    assert game.state()["springs"][0]["refill"] is None
    next_turn(game, 1, 4)
    assert spring(game, "E0") == "C"


def test_a_spring_emptied_again_counts_from_the_second_time():  # 3.2, 3.5
    game = position("1a warrior E0", "2a E0 C", "3a E0")
    play(game, "take 1a C", "challenge 1a 2a", *FIRST_WINS)
    next_turn(game, 3)
    play(game, "roll 1 1", "take 3a C")
    next_turn(game, 3, 2)
    assert spring(game, "E0") == ""
    pass_turn(game)
    assert spring(game, "E0") == "C"


def test_deposit_takes_from_the_hands_first_and_otherwise_from_the_store():  # 3.6
    game = position("1a E3 C", "1 store=CM")
    assert legal(game, "deposit") == ["deposit 1a C", "deposit 1a M"]
    play(game, "deposit 1a M")
    assert (orbs_of(game, "1a"), store(game, 1)) == ("C", "C")
    play(game, "deposit 1a C")
    assert (orbs_of(game, "1a"), store(game, 1)) == ("", "C")
    play(game, "deposit 1a C")
    assert (store(game, 1), offering(game, 1)) == ("", "CCM")
    assert refused(game, "deposit 1a C") == "no_such_orb"


def test_the_store_pays_gates_too():  # 3.6
    game = position("1a E5", "1 store=Y")
    play(game, "deposit 1a Y")
    assert seat(game, 1)["gate1"] == {"C": 0, "M": 0, "Y": 1}


def test_rivals_cannot_touch_a_store_or_an_offering():  # 3.6, 5.1
    game = position("1a elite E3", "1b E3", "2a E3", "2 store=CMY offering=CMY")
    assert legal(game, "deposit") == legal(game, "transmute") == []
    play(game, "challenge 1a 2a")
    assert store(game, 2) == offering(game, 2) == "CMY"
