import itertools

import pytest

from transmuta.drawing import geometry_of
from transmuta.files import board_names, load_board

SHAPES = [
    (sides, lengths)
    for sides in range(3, 9)
    for lengths in ([4, 3, 2], [11, 7, 3], [11, 10, 9], [80 // sides + 1, 3, 2])
]


def bare(sides, lengths):
    return geometry_of({"sides": sides, "side_lengths": lengths, "springs": {}, "players": []})


def holds(outline, point):
    """By the number of times that a ray from the point crosses the outline."""
    crossings = 0
    for a, b in zip(outline, outline[1:] + outline[:1], strict=True):
        if (a.imag > point.imag) != (b.imag > point.imag):
            share = (point.imag - a.imag) / (b.imag - a.imag)
            crossings += a.real + share * (b.real - a.real) > point.real
    return crossings % 2 == 1


@pytest.mark.parametrize(("sides", "lengths"), SHAPES)
def test_every_square_lies_in_the_picture_and_clear_of_the_others(sides, lengths):
    geometry = bare(sides, lengths)
    squares = geometry.squares
    assert len(squares) == sides * (sum(lengths) - 3) + 1
    for name, square in squares.items():
        assert holds(square.outline, square.centre), name
        assert all(0 <= p.real <= 1000 and 0 <= p.imag <= geometry.height for p in square.outline)
    for (a, one), (b, other) in itertools.combinations(squares.items(), 2):
        assert abs(one.centre - other.centre) >= 0.48 * (one.size + other.size), (a, b)


@pytest.mark.parametrize(("name", "corner"), [("triangle", 500), ("square", 53)])
def test_squares_are_numbered_clockwise_from_the_top_corner(name, corner):  # 1.2
    squares = geometry_of(load_board(name).to_dict()).squares
    assert squares["E0"].x == pytest.approx(corner, abs=2)
    assert squares["E0"].y == pytest.approx(min(square.y for square in squares.values()))
    assert squares["E1"].x > squares["E0"].x


@pytest.mark.parametrize(("name", "pixels"), [("triangle", 33), ("square", 32)])
def test_outer_squares_are_a_thumb_wide_on_a_360_pixel_phone(name, pixels):
    squares = geometry_of(load_board(name).to_dict()).squares
    assert round(abs(squares["E2"].centre - squares["E1"].centre) * 0.36) == pixels


@pytest.mark.parametrize("name", board_names())
def test_a_shipped_gate_lies_straight_between_its_two_squares(name):
    geometry = geometry_of(load_board(name).to_dict())
    assert len(geometry.gates) == 9
    for gate in geometry.gates:
        foot, head = gate.bridge
        assert abs(gate.centre - (foot + head) / 2) < 6


def test_a_gate_between_far_squares_follows_the_moat():
    board = load_board("triangle").to_dict()
    board["players"][0]["gate1"] = ["E1", "I8"]
    geometry = geometry_of(board)
    way = geometry.gates[0].bridge
    assert (way[0], way[-1]) == (geometry.squares["E1"].centre, geometry.squares["I8"].centre)
    assert len(way) > 50
    assert not any(holds(s.outline, p) for p in way[1:-1] for s in geometry.squares.values())


def test_gates_between_the_same_squares_lie_side_by_side():
    board = load_board("triangle").to_dict()
    board["players"][1]["gate1"] = board["players"][0]["gate1"]
    one, other = [gate for gate in geometry_of(board).gates if gate.foot == "E5"]
    assert abs(one.centre - other.centre) >= one.width
