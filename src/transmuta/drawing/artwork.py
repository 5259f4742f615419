"""The files of `assets/art`, as they are or as black lines, and their use inside other pictures."""

import re
from functools import cache
from typing import Final
from xml.etree import ElementTree

from transmuta.assets import FOLDER
from transmuta.drawing.markup import number, tag

_SVG: Final = "http://www.w3.org/2000/svg"
_NAME: Final = re.compile(r"(\w+/)?\w+", re.ASCII)
_PARTS: Final = re.compile(r'<svg[^>]* viewBox="0 0 (\d+) \d+"[^>]*>(.*)</svg>', re.DOTALL)
_ID_OR_REFERENCE: Final = re.compile(r'( id="|url\(#)')


@cache
def art(name: str, ink: bool = False) -> str:
    """The SVG of `name`, such as "figures/angel"; with `ink`, in black lines on white."""
    path = FOLDER / "art" / f"{name}.svg"
    if not _NAME.fullmatch(name) or not path.is_file():
        raise KeyError(name)
    text = path.read_text(encoding="utf-8")
    return _in_ink(text) if ink else text


def _in_ink(text: str) -> str:
    """In the art, shading is translucent, a material is a gradient, and the rest is line."""
    root = ElementTree.fromstring(text.replace(f' xmlns="{_SVG}"', "", 1))
    for parent in list(root.iter()):
        parent[:] = [part for part in parent if part.tag != "defs" and "opacity" not in part.attrib]
    for shape in root.iter("path"):
        fill, outlined = shape.get("fill", "none"), "stroke" in shape.attrib
        if fill != "none":
            shape.set("fill", "#fff" if outlined or fill.startswith("url") else "#000")
        if outlined:
            shape.set("stroke", "#000")
    root.set("xmlns", _SVG)
    return ElementTree.tostring(root, encoding="unicode")


class Stamps:
    """Puts art in a picture, writing each file once however often it is used."""

    def __init__(self, prefix: str, ink: bool) -> None:
        self._prefix = prefix
        self._ink = ink
        self._used: dict[str, str] = {}

    def at(self, name: str, centre: complex, size: float) -> str:
        parts = _PARTS.search(art(name, self._ink))
        assert parts is not None
        key = f"{self._prefix}-{name.replace('/', '-')}"
        if key not in self._used:
            body = _ID_OR_REFERENCE.sub(rf"\g<1>{key}-", parts[2])
            self._used[key] = tag("g", body.replace("\n", ""), id=key)
        corner = centre - complex(size, size) / 2
        move = f"translate({number(corner.real)} {number(corner.imag)})"
        return tag("use", href=f"#{key}", transform=f"{move} scale({size / int(parts[1]):.4f})")

    def definitions(self) -> str:
        return "".join(self._used.values())
