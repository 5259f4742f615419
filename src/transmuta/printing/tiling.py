"""How large the printed board is, and how it is shared out among sheets."""

import math
from dataclasses import dataclass
from typing import Final

from transmuta.drawing import geometry_of
from transmuta.printing.order import PAPERS, Order

# The full kit's smallest square: room for two figures, one behind the other.
SQUARE: Final = 32
MARGIN: Final = 9
OVERLAP: Final = 10


@dataclass(frozen=True)
class Tiling:
    width: float
    height: float
    """Of the whole board."""
    paper: tuple[float, float]
    columns: int
    rows: int
    square: float = SQUARE

    @property
    def step(self) -> tuple[float, float]:
        """How far each sheet starts from the one before, across and down."""
        return (self.width - OVERLAP) / self.columns, (self.height - OVERLAP) / self.rows


def tiling_of(order: Order) -> Tiling:
    """The paper lies whichever way takes fewer sheets."""
    geometry = geometry_of(order.rules.board.to_dict())
    scale = SQUARE / geometry.squares["E0"].size
    width, height = geometry.width * scale, geometry.height * scale
    if order.one_sheet:
        return Tiling(width, height, (width + 2 * MARGIN, height + 2 * MARGIN), 1, 1)

    def sheets(length: float, paper: float) -> int:
        return math.ceil((length - OVERLAP) / (paper - 2 * MARGIN - OVERLAP))

    short, long = PAPERS[order.paper]
    if not order.full:
        # Two sheets, at a size that either paper takes.
        across = 2 * (min(paper[0] for paper in PAPERS.values()) - 2 * MARGIN) - OVERLAP
        down = min(paper[1] for paper in PAPERS.values()) - 2 * MARGIN
        shrink = min(1, across / width, down / height)
        return Tiling(width * shrink, height * shrink, (short, long), 2, 1, SQUARE * shrink)
    choices = [
        Tiling(width, height, paper, sheets(width, paper[0]), sheets(height, paper[1]))
        for paper in ((short, long), (long, short))
    ]
    return min(choices, key=lambda choice: choice.columns * choice.rows)
