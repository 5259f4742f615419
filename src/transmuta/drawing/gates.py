"""A gate: a bridge over the moat, barred by a door with one pane for each orb that it takes."""

import cmath
import math
from collections.abc import Mapping
from typing import Any, Final

from transmuta.drawing.artwork import Stamps
from transmuta.drawing.geometry import Gate, Geometry
from transmuta.drawing.markup import line, loop, number, tag
from transmuta.drawing.palette import GOLD, ORBS, PLAYERS

_DEPTH: Final = 30
_POST: Final = 36
# The shape of each orb, 2 units wide, so that a pane's colour isn't its only sign.
_SHAPES: Final = {
    "C": "M-1,0a1,1 0 1 0 2,0a1,1 0 1 0 -2,0Z",
    "M": "M0,-1.3 1.1,0 0,1.3 -1.1,0Z",
    "Y": "M0,-1.1 1.1,.9 -1.1,.9Z",
}


def bridge(gate: Gate, geometry: Geometry, ink: bool) -> str:
    """The floor between the two squares, in its owner's colour."""
    points = list(gate.bridge)
    for end, neighbour, name in ((0, 1, gate.foot), (-1, -2, gate.head)):
        step = gate.bridge[neighbour] - gate.bridge[end]
        points[end] += step / abs(step) * geometry.squares[name].size * 0.42
    width = 18 if len(points) > 2 else 34 if gate.number == 3 else 52
    edge, floor = ("#000", "#fff") if ink else (GOLD, PLAYERS[gate.player])
    return tag(
        "g",
        tag("path", d=line(points), stroke=edge, stroke_width=width + 6),
        tag("path", d=line(points), stroke=floor, stroke_width=width),
        fill="none",
        stroke_linecap="butt",
    )


def threshold(gate: Gate, geometry: Geometry, ink: bool) -> str:
    """An arrowhead on the foot, where the gate's orbs are deposited."""
    foot = geometry.squares[gate.foot]
    ahead = foot.inward * foot.size
    corners = (0.45 + 0j, 0.22 + 0.3j, 0.28 + 0j, 0.22 - 0.3j)
    outline = loop(foot.centre + ahead * corner for corner in corners)
    fill, edge = ("#fff", "#000") if ink else (PLAYERS[gate.player], "#17161c")
    return tag("path", d=outline, fill=fill, stroke=edge, stroke_width=1.5, class_="gate-foot")


def door(gate: Gate, rules: Mapping[str, Any], stamps: Stamps, ink: bool) -> str:
    """The closed door. The page lights its panes, and opens it, through their classes."""
    half = gate.width / 2
    frame = tag(
        "rect",
        x=-half - 2,
        y=-_DEPTH / 2,
        width=gate.width + 4,
        height=_DEPTH,
        rx=3,
        fill="#fff" if ink else "#0b0b0f",
        stroke="#000" if ink else GOLD,
        stroke_width=3,
    )
    # The door is turned to lie along the moat, but never upside down.
    along = gate.along if gate.along.real >= 0 else -gate.along
    turn = number(math.degrees(cmath.phase(along)))
    place = f"translate({number(gate.centre.real)} {number(gate.centre.imag)}) rotate({turn})"
    emblem = f"emblems/{gate.player}"
    if gate.number == 3:
        leaf = [frame, stamps.at(emblem, 0j, _DEPTH - 4)]
        posts = []
    else:
        leaf = [frame, *_panes(gate, rules, ink)]
        reach = along * (half + _POST / 2)
        posts = [stamps.at(emblem, gate.centre + side * reach, _POST) for side in (-1, 1)]
    arrows = tag(
        "path",
        d="M-11,-3 0,-12 11,-3M-11,3 0,12 11,3",
        fill="none",
        stroke="#fff",
        stroke_width=4,
    )
    return tag(
        "g",
        tag("g", arrows, tag("g", *leaf, class_="gate-door"), transform=place),
        *posts,
        data_gate=f"{gate.player}-{gate.number}",
    )


def _panes(gate: Gate, rules: Mapping[str, Any], ink: bool) -> list[str]:
    if gate.number == 1:
        wanted = [(colour, i) for colour in ORBS for i in range(rules["first_gate_each"])]
    else:
        wanted = [("any", i) for i in range(rules["second_gate"])]
    pitch = (gate.width - 4) / max(len(wanted), 1)
    gap = min(2.0, pitch / 5)
    panes = []
    for place, (colour, index) in enumerate(wanted):
        left = 2 - gate.width / 2 + place * pitch
        paint = "#000" if ink else ORBS.get(colour, "#ffe39a")
        glass = tag(
            "rect",
            x=left + gap / 2,
            y=4 - _DEPTH / 2,
            width=pitch - gap,
            height=_DEPTH - 8,
            fill="none" if ink else paint,
            fill_opacity=0.16,
        )
        scale = min(7.0, pitch * 0.3)
        sign = tag(
            "path",
            d=_SHAPES.get(colour, "M-.5,-1.2h1v2.4h-1Z"),
            fill=paint,
            fill_opacity=1 if ink else 0.6 if colour in ORBS else 0.3,
            transform=f"translate({number(left + pitch / 2)} 0) scale({scale:.2f})",
        )
        panes.append(tag("g", glass, sign, class_="gate-pane", data_pane=f"{colour}-{index}"))
    return panes
