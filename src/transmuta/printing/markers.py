"""The sheets of orbs and markers: a grid, so that a few straight cuts free them all."""

import math
from typing import Final

from transmuta.drawing.palette import STONE
from transmuta.printing.kit import Marker, markers_of
from transmuta.printing.pdf import BOLD, HEIGHT, WIDTH, Pdf
from transmuta.printing.prose import heading

MARKER: Final = 11.7
_TOP: Final = 17
_COLUMNS: Final = int(WIDTH // MARKER)
_ROWS: Final = int((HEIGHT - _TOP) // MARKER)
_GROUNDS: Final = {
    "down": "#8e1620",
    "away": "#8e1620",
    "lethal": "#8e1620",
    "weakened": "#8a4a00",
    "tied": "#3d4252",
}


def marker_pages(pdf: Pdf) -> None:
    markers = list(markers_of(pdf.order).elements())
    title = pdf.order.say("print.markers")
    for first in range(0, len(markers), _COLUMNS * _ROWS):
        with pdf.page("" if first else title):
            heading(pdf, title, pdf.order.say("print.markers.how"))
            sheet = markers[first : first + _COLUMNS * _ROWS]
            draw_grid(pdf, sheet, bottom=_TOP + _height_of(sheet))


def _height_of(markers: list[Marker]) -> float:
    return math.ceil(len(markers) / _COLUMNS) * MARKER


def draw_grid(pdf: Pdf, markers: list[Marker], bottom: float) -> float:
    """Returns where its top is."""
    top = bottom - _height_of(markers)
    for index, marker in enumerate(markers):
        row, column = divmod(index, _COLUMNS)
        draw_marker(pdf, marker, column * MARKER, top + row * MARKER)
    return top


def draw_marker(pdf: Pdf, marker: Marker, left: float, top: float) -> None:
    x, y = left + MARKER / 2, top + MARKER / 2
    light = marker.kind in ("orb", "counter", "ten")
    ground = None if light or pdf.order.ink_saving else _GROUNDS.get(marker.kind, STONE)
    lettering = "#ffffff" if ground else "#000000"
    pdf.box(left, top, MARKER, MARKER, fill=ground, edge=pdf.colour("#999999"), weight=0.3)
    if not marker.art:
        pdf.text(marker.text, x, y + 1.6, 13, BOLD, room=MARKER - 2)
    elif marker.kind == "orb":
        pdf.art(marker.art, x, y, 10.6 if marker.text else 8.6)
        low = 1.6 if marker.art == "orbs/Y" else 0
        pdf.text(marker.text or marker.art[-1], x, y + 1.1 + low, 9 if marker.text else 7, BOLD)
    else:
        pdf.art(marker.art, x - (2.7 if marker.text else 0), y - 1.4, 4.6 if marker.text else 7)
        pdf.text(marker.text, x + 2.6, y - 0.3, 9, BOLD, colour=lettering, room=5.4)
        caption = pdf.order.say("print.marker." + marker.kind)
        pdf.text(caption, x, top + MARKER - 1, 5.4, colour=lettering, room=MARKER - 0.8)
