"""Draws docs/figures.svg, the sheet of all the figures, from the art that the game uses."""

from pathlib import Path

from transmuta.assets.catalogue import say
from transmuta.drawing.artwork import Stamps
from transmuta.drawing.markup import tag
from transmuta.drawing.palette import GOLD, STONE

SHEET = Path(__file__).parent.parent / "docs" / "figures.svg"
ROWS = (
    ("bearer", "collector", "warrior", "protector"),
    ("sacrifice", "queen", "elite", "angel"),
)
CELL = complex(280, 400)


def sheet() -> str:
    colour, ink = Stamps("colour", ink=False), Stamps("ink", ink=True)
    parts = [
        tag("rect", width=1160, height=840, rx=16, fill=STONE),
        tag("rect", x=10, y=10, width=1140, height=820, rx=10, fill="none", stroke=GOLD),
    ]
    for row, names in enumerate(ROWS):
        for column, name in enumerate(names):
            top = complex(20 + CELL.real * (column + 0.5), 30 + CELL.imag * row)
            figure, small = f"figures/{name}", top + 352j
            title = say("en", f"term.class.{name}")
            parts += [
                tag("circle", cx=top.real, cy=top.imag + 140, r=128, fill="#292a33"),
                colour.at(figure, top + 135j, 264),
                tag("text", title, x=top.real, y=top.imag + 310, font_size=26, fill=GOLD),
                tag("g", colour.at(figure, small - 80, 28), filter="url(#silhouette)"),
                tag("rect", x=small.real + 64, y=small.imag - 16, width=32, height=32, fill="#fff"),
                ink.at(figure, small + 80, 28),
            ]
            for player in (1, 2, 3):
                place = small + 40 * (player - 2)
                parts += [
                    colour.at(f"niches/{player}", place, 26),
                    colour.at(figure, place - 2j, 28),
                ]
    whiten = tag("feColorMatrix", values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0")
    return tag(
        "svg",
        tag(
            "defs", tag("filter", whiten, id="silhouette"), colour.definitions(), ink.definitions()
        ),
        tag("g", *parts, font_family="Georgia, serif", text_anchor="middle"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox="0 0 1160 840",
        width=1160,
        height=840,
    )


if __name__ == "__main__":
    SHEET.write_text(sheet() + "\n", encoding="utf-8", newline="\n")
