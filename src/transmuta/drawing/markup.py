"""Writing SVG. Paint goes in attributes: the page's Content-Security-Policy forbids styles."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def line(points: Iterable[complex]) -> str:
    """Path data through `points`."""
    pairs: list[str] = []
    for point in points:
        pair = f"{number(point.real)},{number(point.imag)}"
        if not pairs or pair != pairs[-1]:
            pairs.append(pair)
    return "M" + " ".join(pairs)


def trail(points: Sequence[complex]) -> str:
    """The same for whole numbers, as steps, which compress to half the size."""
    steps = [end - start for start, end in pairwise(points)]
    return line(points[:1]) + "l" + " ".join(f"{step.real:g},{step.imag:g}" for step in steps)


def loop(points: Iterable[complex]) -> str:
    return line(points) + "Z"


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """An element. `stroke_width` is written `stroke-width`, and `class_` is `class`."""
    written = "".join(_attribute(key, value) for key, value in attributes.items())
    if not children:
        return f"<{name}{written}/>"
    return f"<{name}{written}>{''.join(children)}</{name}>"


def _attribute(key: str, value: str | float) -> str:
    name = key.rstrip("_").replace("_", "-")
    text = escape(value) if isinstance(value, str) else f"{round(value, 2):g}"
    return f' {name}="{text}"'
