"""Section 4."""

import pytest

from tests.positions import (
    FIRST_WINS,
    destinations,
    legal,
    play,
    position,
    refused,
    seat,
    store,
    types,
)


@pytest.mark.parametrize("each", [1, 3, 12])
def test_gate_1_takes_three_orbs_of_each_colour(each):  # 4.1
    game = position("1a E5", f"1 store={'CMY' * each}", first_gate_each=each)
    for colour in "CMY" * each:
        assert seat(game, 1)["gates_open"] == 0
        events = play(game, f"deposit 1a {colour}")
    assert events[-1] == {"type": "gate_opened", "player": 1, "gate": 1}
    assert seat(game, 1)["gates"] == [True, False, False]


@pytest.mark.parametrize("orbs", ["Y", "CCCCCCC", "CMYCMYC", "M" * 36])
def test_gate_2_takes_seven_orbs_of_any_colours(orbs):  # 4.1
    game = position("1a I9", f"1 gates=1 store={orbs}", second_gate=len(orbs))
    for paid, colour in enumerate(orbs):
        assert (seat(game, 1)["gates_open"], seat(game, 1)["gate2"]) == (1, paid)
        play(game, f"deposit 1a {colour}")
    assert (seat(game, 1)["gates_open"], seat(game, 1)["gate2"]) == (2, len(orbs))


@pytest.mark.parametrize(
    ("gates", "square"), [(0, "E15"), (0, "I9"), (0, "I3"), (1, "E5"), (1, "I15"), (1, "F3")]
)
def test_a_player_pays_only_at_the_foot_of_their_own_first_closed_gate(gates, square):  # 4.2
    game = position(f"1a {square} C", f"1 gates={gates}")
    assert refused(game, "deposit 1a C") == "nowhere_to_deposit"


def test_gate_1_refuses_a_colour_that_is_paid_in_full():  # 4.2
    game = position("1a collector E5 CM", "1 paid=CCC")
    assert refused(game, "deposit 1a C") == "colour_paid"
    assert legal(game, "deposit") == ["deposit 1a M"]


def test_a_paid_gate_opens_at_once_and_is_one_step_long_either_way():  # 4.2
    game = position("1a E5 Y", "1 paid=CCCMMMYY", "dice 1 1")
    assert refused(game, "move 1a I3") == "gate_closed"
    play(game, "deposit 1a Y", "move 1a I3", "move 1a E5")
    assert game.state()["steps_left"] == 0


def test_only_its_owner_may_pass_a_gate():  # 4.2
    game = position("1a E15", "2 gates=2")
    assert refused(game, "move 1a I9") == "gate_closed"


def test_the_gates_of_a_player_who_is_out_are_open_to_everyone():  # 4.3
    game = position("1a E15", "2 gates=1", "dice 1 1")
    play(game, "resign 2")
    assert "I9" in destinations(game, "1a")
    assert refused(game, "move 1a F5") == "gate_closed"


def test_passing_anothers_gate_does_not_pay_ones_own():  # 4.3
    game = position("1a E15 C", "2 gates=1 out")
    play(game, "move 1a I9")
    assert seat(game, 1)["gates_open"] == 0
    assert refused(game, "deposit 1a C") == "nowhere_to_deposit"


def test_gate_3_stays_closed_while_a_rival_has_a_piece_and_takes_no_orbs():  # 4.4
    game = position("1a F3 C", "1 gates=2", "2 out", "3a off", "3b down=2")
    assert refused(game, "move 1a W") == "gate_closed"
    assert refused(game, "deposit 1a C") == "nowhere_to_deposit"


def test_the_last_players_own_gate_3_opens_even_if_they_paid_nothing():  # 4.3, 4.4
    game = position("1a E15", "2a E15", "2b off", "2 gates=2", players=2)
    events = play(game, "challenge 1a 2a", *FIRST_WINS)
    assert {"type": "gate_opened", "player": 1, "gate": 3} in events
    assert seat(game, 1)["gates"] == [False, False, True]
    assert game.winner is None
    path = play(game, "move 1a W")[0]["path"]
    assert (len(path) - 1, path[-4:]) == (1 + 6 + 1 + 2 + 1, ["F5", "F4", "F3", "W"])


def test_the_last_player_may_still_pay_their_own_gates():  # 4.2, 4.4
    game = position("1a E5", "1 paid=CCCMMMYY store=Y", "2 gates=2 out", players=2)
    play(game, "deposit 1a Y", "move 1a I3")
    assert (store(game, 1), seat(game, 1)["gates"]) == ("", [True, False, True])


def test_the_first_piece_on_the_centre_wins():  # 4.5
    game = position("1a F3", "1 gates=2", "2 out", "3 out")
    assert types(play(game, "move 1a W")) == ["moved", "won"]
    assert (game.winner, game.to_act, game.needs_roll, legal(game)) == (1, None, False, [])
    for action in ("end", "roll 1 1", "move 1a F3", "resign 1"):
        assert refused(game, action) == "game_over"
