"""Where every square and gate of a board lies, in a picture 1000 units wide."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Final

from transmuta.drawing.rings import Ring

WIDTH: Final = 1000
RING_LETTERS: Final = "EIF"
# The stone that shows round the outer ring.
RIM: Final = 9
# The distance from the centre to the middle of a side, as a share of the outer ring's.
_RING_SCALES: Final = (1.0, 0.643, 0.316)
_DEEPEST_SQUARES: Final = (94.0, 86.0, 76.0)
_CENTRE_SIZE: Final = 84.0
_GATE_WIDTHS: Final = (132.0, 98.0, 44.0)
_MOAT_POINTS: Final = 240


@dataclass(frozen=True)
class Square:
    x: float
    y: float
    size: float
    """The width of the largest disc that it holds."""
    outline: tuple[complex, ...]
    inward: complex
    """The direction, of length 1, that leaves the ring toward the centre."""

    @property
    def centre(self) -> complex:
        return complex(self.x, self.y)


@dataclass(frozen=True)
class Gate:
    player: int
    number: int
    foot: str
    head: str
    centre: complex
    along: complex
    """The direction, of length 1, in which its doors slide."""
    width: float
    bridge: tuple[complex, ...]
    """The way from the foot to the head."""


@dataclass(frozen=True)
class Geometry:
    width: float
    height: float
    centre: complex
    slab: tuple[complex, ...]
    bands: tuple[tuple[tuple[complex, ...], tuple[complex, ...]], ...]
    """Each ring's outer and inner edge."""
    squares: Mapping[str, Square]
    gates: tuple[Gate, ...]


def geometry_of(board: Mapping[str, Any]) -> Geometry:
    """The geometry of a board, given as in `Rules.to_dict()`. It needn't be playable.

    A gate that doesn't join two of its squares is left out.
    """
    sides: int = board["sides"]
    steps: list[int] = [length - 1 for length in board["side_lengths"]]
    outer = _outer_ring(sides, steps[0])
    rings = [Ring(sides, outer.radius * scale) for scale in _RING_SCALES]
    depths = [_depth(ring, steps[index], index) for index, ring in enumerate(rings)]
    slab = outer.edge(0, sides, depths[0] / 2 + RIM, 20)
    top, bottom = min(point.imag for point in slab), max(point.imag for point in slab)
    centre = complex(WIDTH / 2, -top)

    squares: dict[str, Square] = {}
    for letter, ring, count, depth in zip(RING_LETTERS, rings, steps, depths, strict=True):
        for index in range(sides * count):
            squares[f"{letter}{index}"] = _square(ring, index, count, depth, centre)
    disc = Ring(24, _CENTRE_SIZE / 2)
    outline = tuple(centre + disc.corner(index) for index in range(disc.sides))
    squares["W"] = Square(centre.real, centre.imag, _CENTRE_SIZE, outline, 0j)

    def loop(ring: Ring, offset: float) -> tuple[complex, ...]:
        return tuple(centre + point for point in ring.edge(0, sides, offset, 20))

    moats = [_moat(rings[i], depths[i], rings[i + 1], depths[i + 1], centre) for i in (0, 1)]
    gates = [
        _gate(player, number, places[f"gate{number}"], squares, moats)
        for player, places in enumerate(board["players"], 1)
        for number in (1, 2, 3)
        if len(squares.keys() & places[f"gate{number}"]) == 2
    ]
    return Geometry(
        width=WIDTH,
        height=round(bottom - top),
        centre=centre,
        slab=tuple(centre + point for point in slab),
        bands=tuple(
            (loop(ring, depth / 2), loop(ring, -depth / 2))
            for ring, depth in zip(rings, depths, strict=True)
        ),
        squares=squares,
        gates=tuple(_beside_others(gate, gates) for gate in gates),
    )


def _depth(ring: Ring, steps: int, index: int) -> float:
    """A square may be deeper than it is wide, but not so deep that a corner cuts the next one."""
    return min(
        _DEEPEST_SQUARES[index], min(1.3, 1 / math.tan(ring.half_turn)) * ring.side_length / steps
    )


def _outer_ring(sides: int, steps: int) -> Ring:
    """The largest that fits the width; its squares' depth depends on its size, so it is refined."""
    ring = Ring(sides, WIDTH / 2)
    for _ in range(8):
        edge = ring.edge(0, sides, _depth(ring, steps, 0) / 2 + RIM, 20)
        ring = Ring(sides, ring.radius * WIDTH / 2 / max(point.real for point in edge))
    return ring


def _square(ring: Ring, index: int, steps: int, depth: float, centre: complex) -> Square:
    start, end = (index - 0.5) / steps, (index + 0.5) / steps
    detail = max(2, 8 // steps)
    edges = ring.edge(start, end, depth / 2, detail)
    edges += reversed(ring.edge(start, end, -depth / 2, detail))
    middle = centre + ring.point(index / steps)
    return Square(
        x=middle.real,
        y=middle.imag,
        size=min(depth, ring.side_length / steps),
        outline=tuple(centre + point for point in edges),
        inward=-ring.outward(index / steps),
    )


def _moat(
    outer: Ring, outer_depth: float, inner: Ring, inner_depth: float, centre: complex
) -> list[complex]:
    """The line of dark stone halfway between two rings."""
    far = abs(outer.point(0.5)) - outer_depth / 2
    near = abs(inner.point(0.5)) + inner_depth / 2
    ring = Ring(outer.sides, outer.radius * (far + near) / 2 / abs(outer.point(0.5)))
    return [centre + ring.point(i * ring.sides / _MOAT_POINTS) for i in range(_MOAT_POINTS)]


def _gate(
    player: int,
    number: int,
    ends: list[str],
    squares: Mapping[str, Square],
    moats: list[list[complex]],
) -> Gate:
    foot, head = squares[ends[0]], squares[ends[1]]
    width = _GATE_WIDTHS[number - 1]
    span = head.centre - foot.centre
    if number == 3:
        toward = span / abs(span)
        centre = (foot.centre + head.centre + toward * (foot.size - head.size) / 2) / 2
        way = (foot.centre, head.centre)
        return Gate(player, number, ends[0], ends[1], centre, toward * -1j, width, way)

    moat = moats[number - 1]

    def nearest(point: complex) -> int:
        return min(range(_MOAT_POINTS), key=lambda index: abs(moat[index] - point))

    first, last = nearest(foot.centre), nearest(head.centre)
    between: list[complex] = []
    if abs(moat[first] - moat[last]) <= foot.size:
        first = nearest(foot.centre + span / 2)
    else:
        # Squares that don't face each other are joined by a walk along the moat.
        turn = (last - first + _MOAT_POINTS // 2) % _MOAT_POINTS - _MOAT_POINTS // 2
        sign = 1 if turn > 0 else -1
        between = [moat[(first + sign * step) % _MOAT_POINTS] for step in range(abs(turn) + 1)]
    along = moat[(first + 1) % _MOAT_POINTS] - moat[first - 1]
    bridge = (foot.centre, *between, head.centre)
    return Gate(player, number, ends[0], ends[1], moat[first], along / abs(along), width, bridge)


def _beside_others(gate: Gate, gates: list[Gate]) -> Gate:
    """Gates that would lie on one another share the room."""
    crowd = [
        other
        for other in gates
        if other.number == gate.number and abs(other.centre - gate.centre) < gate.width * 0.75
    ]
    if len(crowd) == 1:
        return gate
    width = gate.width * 0.5
    shift = (
        (crowd.index(gate) - (len(crowd) - 1) / 2) * gate.width * (0.5 if gate.number == 3 else 1)
    )
    return replace(gate, width=width, centre=gate.centre + gate.along * shift)
