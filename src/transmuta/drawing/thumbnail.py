"""A board in flat colours, for a picture too small to show its stonework."""

from collections.abc import Mapping
from typing import Any

from transmuta.drawing.geometry import geometry_of
from transmuta.drawing.markup import loop, tag
from transmuta.drawing.palette import GOLD, ORBS, PLAYERS, STONE


def board_thumbnail(rules: Mapping[str, Any], players: int) -> str:
    """An SVG of the squares, with the springs, homes and centre in their colours."""
    board = rules["board"]
    geometry = geometry_of(board)
    colours = {square: ORBS[colour] for square, colour in board["springs"].items()}
    colours |= {own["home"]: PLAYERS[n] for n, own in enumerate(board["players"][:players], 1)}
    colours["W"] = GOLD
    tiles = [
        tag(
            "path",
            d=loop(complex(round(point.real), round(point.imag)) for point in square.outline),
            fill=colours.get(name, "#e4dfd5"),
        )
        for name, square in geometry.squares.items()
    ]
    return tag(
        "svg",
        tag("g", *tiles, stroke=STONE, stroke_width=10),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {geometry.width} {geometry.height}",
    )
