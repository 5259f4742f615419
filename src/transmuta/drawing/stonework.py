"""The materials of a board: a slab of dark stone mended with gold, and rings of marble."""

import cmath
import math
import random
from collections.abc import Mapping

from transmuta.drawing.geometry import Geometry
from transmuta.drawing.markup import loop, tag, trail
from transmuta.drawing.palette import GOLD, STONE, heat_colour


def stonework(
    geometry: Geometry, prefix: str, heat: Mapping[str, float] | None, bridges: list[str]
) -> str:
    """Parts that change when duels turn lethal have a class, for the page's CSS to repaint."""
    bands = "".join(loop(outer) + loop(reversed(inner)) for outer, inner in geometry.bands)
    glow = tag(
        "radialGradient",
        tag("stop", offset=0, stop_color="#34353f", class_="stone-heart"),
        tag("stop", offset=1, stop_color=STONE, class_="stone-rim"),
        id=f"{prefix}-stone",
    )
    slab = loop(geometry.slab)
    joints = "".join(loop(square.outline) for square in geometry.squares.values())

    def stroke(shape: str, colour: str, width: float, **more: str | float) -> str:
        target = f"#{prefix}-{shape}"
        return tag("use", href=target, fill="none", stroke=colour, stroke_width=width, **more)

    parts = [
        tag(
            "defs",
            glow,
            tag("clipPath", tag("path", d=slab), id=f"{prefix}-slab"),
            tag("clipPath", tag("path", d=bands), id=f"{prefix}-bands"),
            tag("path", d=bands, id=f"{prefix}-edges"),
            tag("path", d=joints, id=f"{prefix}-joints"),
        ),
        tag("path", d=slab, fill=f"url(#{prefix}-stone)"),
        tag("g", _seams(geometry), clip_path=f"url(#{prefix}-slab)"),
        stroke("edges", "#08080b", 18),
        *bridges,
        _tiles(geometry, heat),
    ]
    if heat is None:
        parts.append(tag("g", _veins(geometry), clip_path=f"url(#{prefix}-bands)"))
        bevel = [
            stroke("joints", "#3b3848", 17, stroke_opacity=0.1),
            stroke("joints", "#fff", 14, stroke_opacity=0.42),
        ]
        parts.append(tag("g", *bevel, clip_path=f"url(#{prefix}-bands)"))
    parts += [
        stroke("joints", "#3a3226", 4),
        stroke("joints", GOLD, 1.4, class_="fillet"),
        stroke("edges", "#3a2a0c", 8.5, class_="fillet-bed"),
        stroke("edges", GOLD, 5, class_="fillet"),
        stroke("edges", "#fff3c4", 1.2, stroke_opacity=0.7),
    ]
    return "".join(parts)


def outlines(geometry: Geometry, bridges: list[str]) -> str:
    """The same squares with the least ink."""
    joints = "".join(loop(square.outline) for square in geometry.squares.values())
    return "".join(bridges) + tag("path", d=joints, fill="#fff", stroke="#000", stroke_width=2)


def _tiles(geometry: Geometry, heat: Mapping[str, float] | None) -> str:
    tiles = []
    for name, square in geometry.squares.items():
        if heat is not None:
            tiles.append(tag("path", d=loop(square.outline), fill=heat_colour(heat.get(name, 0))))
        elif name != "W":
            shade, fill = ("grey", "#bdb9b6") if int(name[1:]) % 2 else ("white", "#e4dfd5")
            tiles.append(tag("path", d=loop(square.outline), fill=fill, class_=f"marble-{shade}"))
    return "".join(tiles)


def _crack(chance: random.Random, start: complex, heading: float, steps: int) -> list[complex]:
    points = [start]
    for _ in range(steps):
        points.append(
            points[-1] + cmath.rect(chance.uniform(8, 30), heading + chance.gauss(0, 0.5))
        )
    return [complex(round(point.real), round(point.imag)) for point in points]


def _seams(geometry: Geometry) -> str:
    """Cracks that run out from the centre. The seed is fixed: a board always looks the same."""
    chance = random.Random(7)
    trunks, twigs = "", ""
    for index in range(11):
        heading = math.tau * (index + chance.uniform(-0.3, 0.3)) / 11
        trunk = _crack(chance, geometry.centre, heading, 32)
        trunks += trail(trunk)
        for fork in trunk[6::5]:
            twigs += trail(_crack(chance, fork, heading + chance.choice((-0.9, 0.9)), 4))
    return tag(
        "g",
        tag("path", d=trunks, stroke_width=1.8),
        tag("path", d=twigs, stroke_width=0.9),
        fill="none",
        stroke="#9a7a35",
        class_="seams",
    )


def _veins(geometry: Geometry) -> str:
    chance = random.Random(3)
    veins, twigs = "", ""
    for _ in range(46):
        start = complex(chance.uniform(-100, geometry.width), chance.uniform(-200, geometry.height))
        heading = chance.gauss(0.95, 0.25)
        vein = _crack(chance, start, heading, 20)
        veins += trail(vein)
        twigs += trail(_crack(chance, chance.choice(vein), heading + chance.choice((-1, 1)), 6))
    return tag(
        "g",
        tag("path", d=veins, stroke_width=13, stroke_opacity=0.08),
        tag("path", d=veins, stroke_width=5, stroke_opacity=0.08),
        tag("path", d=veins + twigs, stroke_width=1.1, stroke_opacity=0.3),
        fill="none",
        stroke="#57566a",
    )
