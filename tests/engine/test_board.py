"""Section 1."""

import pytest

from tests.positions import destinations, event, legal, play, position, refused, seat, spring
from transmuta import Game, load_rules


@pytest.mark.parametrize(("board", "sizes"), [("triangle", (30, 18, 6)), ("square", (40, 24, 8))])
def test_the_rings_have_11_7_and_3_squares_a_side(board, sizes):  # 1.1, 1.2
    assert load_rules(board=board).to_dict()["board"]["side_lengths"] == [11, 7, 3]
    for ring, size in zip("EIF", sizes, strict=True):
        game = position(f"1a {ring}0", "dice 1 1", board=board)
        assert destinations(game, "1a") == {f"{ring}{n}" for n in (1, 2, size - 1, size - 2)}
        assert refused(game, f"move 1a {ring}{size}") == "no_such_square"


def test_rings_are_joined_by_gates_alone():  # 1.2
    game = position("1a E5", "1b I3")
    assert {square[0] for square in destinations(game, "1a")} == {"E"}
    assert {square[0] for square in destinations(game, "1b")} == {"I"}


def test_the_triangle_has_the_places_of_the_rules():  # 1.3
    players = load_rules().to_dict()["board"]["players"]
    assert {key: [each[key] for each in players] for key in players[0]} == {
        "home": ["E7", "E17", "E27"],
        "outer_altar": ["E3", "E13", "E23"],
        "middle_altar": ["I1", "I7", "I13"],
        "gate1": [["E5", "I3"], ["E15", "I9"], ["E25", "I15"]],
        "gate2": [["I9", "F3"], ["I15", "F5"], ["I3", "F1"]],
        "gate3": [["F3", "W"], ["F5", "W"], ["F1", "W"]],
    }


def test_the_springs_are_at_the_corners_in_board_order():  # 1.3
    springs = [each["square"] + each["colour"] for each in Game().state()["springs"]]
    assert springs == ["E0C", "E10M", "E20Y", "I0C", "I6M", "I12Y"]


def test_without_middle_springs_only_the_outer_ring_has_them():  # 1.3
    game = position("1a I0", middle_springs=False)
    assert [each["square"] for each in game.state()["springs"]] == ["E0", "E10", "E20"]
    assert refused(game, "take 1a C") == "not_on_spring"


@pytest.mark.parametrize("altar", ["E3", "E13", "E23", "I1", "I7", "I13"])
@pytest.mark.parametrize("players", [2, 3])
def test_anyone_may_use_any_altar(altar, players):  # 1.3
    game = position(f"1a {altar} C", "1 offering=C", players=players)
    play(game, "deposit 1a C", "transmute 1a sacrifice CC")
    assert seat(game, 1)["offering"] == {"C": 0, "M": 0, "Y": 0}


def test_anyone_may_use_any_spring():  # 1.3
    game = position("1a E20", "1b I12")
    play(game, "take 1a Y", "take 1b Y")
    assert spring(game, "E20") == spring(game, "I12") == ""


def test_a_game_of_two_has_no_player_3_and_its_gates_never_open():  # 1.3
    game = position("1a E25", "1 gates=1", "dice 1 1", players=2)
    assert [each["id"] for each in game.state()["pieces"]] == ["1a", "1b", "2a", "2b"]
    assert "I15" not in destinations(game, "1a")
    assert refused(game, "challenge 1a 3a") == "off_board"


def test_pieces_share_squares_and_never_block():  # 1.4
    game = position("2a E8", "2b E8", "3a E9", "3b E9")
    play(game, "move 1a E10", "move 1b E8", "move 1a E8")
    assert [each["square"] for each in game.state()["pieces"]].count("E8") == 4


def test_distance_is_the_shortest_path_through_the_gates_open_to_the_player():  # 1.5
    game = position("1a E4", "1 gates=1")
    assert event(play(game, "move 1a I1"), "moved")["path"] == ["E4", "E5", "I3", "I2", "I1"]
    assert game.state()["steps_left"] == 8


def test_distance_takes_a_short_cut_through_another_ring():  # 1.5
    game = position("1a E5", "1 gates=1", "2 out gates=1")
    play(game, "move 1a E15")
    assert game.state()["steps_left"] == 12 - 8


def test_reach_is_measured_through_the_gates_of_the_challengers_owner():  # 1.5
    assert legal(position("1a E5", "2a I3", "1 gates=1"), "challenge") == ["challenge 1a 2a"]
    game = position("1a E15", "2a I9", "2 gates=1")
    assert refused(game, "challenge 1a 2a") == "reach_closed"
