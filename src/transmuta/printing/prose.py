"""Running text, tables and illustrations, set by ReportLab's Platypus."""

from collections.abc import Callable, Sequence
from typing import Any, Final
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from transmuta.printing.pdf import DISPLAY, HEIGHT, SANS, TEXT, WIDE, WIDTH, Pdf, font_for

GOLD_INK: Final = "#7d5c12"
COLUMN: Final = WIDTH / 2 - 4


def heading(pdf: Pdf, title: str, note: str) -> None:
    pdf.text(title, 0, 6, 17, DISPLAY, colour=pdf.colour(GOLD_INK), align=0)
    Prose(pdf).block(note, 0, 8.5, WIDTH, "small")


class Illustration(Flowable):  # type: ignore[misc]
    """Room in a text for something that `paint` draws, from its top left corner."""

    def __init__(self, width: float, height: float, paint: Callable[[], None]) -> None:
        super().__init__()
        self.width, self.height, self._paint = width * mm, height * mm, paint

    def draw(self) -> None:
        self.canv.translate(0, self.height)
        self._paint()


class Prose:
    def __init__(self, pdf: Pdf) -> None:
        self._press = pdf
        gold = pdf.colour(GOLD_INK)
        self._styles = {
            "body": ParagraphStyle("body", fontName=TEXT, fontSize=10, leading=12, spaceAfter=3),
            "large": ParagraphStyle(
                "large", fontName=TEXT, fontSize=11, leading=13.5, spaceAfter=5
            ),
            "small": ParagraphStyle("small", fontName=SANS, fontSize=7.6, leading=9.2),
            "cell": ParagraphStyle("cell", fontName=TEXT, fontSize=9, leading=10.5),
            "rule": ParagraphStyle(
                "rule", fontName="Times-Bold", fontSize=10.5, leading=13, spaceBefore=5
            ),
            "section": ParagraphStyle(
                "section", fontName=DISPLAY, fontSize=13, leading=18, spaceBefore=10, textColor=gold
            ),
        }

    def paragraph(self, text: str, style: str = "body", *, lead: str = "", tone: str = "") -> Any:
        """`lead` comes first: in bold, or as a small tag if it has a `tone`."""
        font = self._styles[style].fontName
        start = f"<b>{_markup(lead, font)}</b> " if lead else ""
        if tone:
            look = f'name="Helvetica-Bold" size="6" color="{self._press.colour(tone)}"'
            start = f"<font {look}>{escape(lead.upper())}</font>&nbsp; "
        return Paragraph(start + _markup(text, font), self._styles[style])

    def art(self, names: Sequence[str], size: float) -> Any:
        def paint() -> None:
            for index, name in enumerate(names):
                # The signs of a piece's condition are pale, and need a dark ground.
                if name.startswith("signs/") and not self._press.order.ink_saving:
                    self._press.box(
                        index * size, 0, size, size, fill="#24252d", edge=None, radius=2
                    )
                share = 0.72 if name.startswith("signs/") else 0.96
                self._press.art(name, (index + 0.5) * size, size / 2, size * share)

        return Illustration(size * len(names), size, paint)

    def table(self, head: Sequence[str], rows: Sequence[Sequence[Any]], widths: list[float]) -> Any:
        def cell(content: Any) -> Any:
            return self.paragraph(content, "cell") if isinstance(content, str) else content

        titles = [self.paragraph("", "cell", lead=title) for title in head]
        style = [
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("LINEBELOW", (0, 0), (-1, -1), 0.3, self._press.colour("#b08d3c")),
            *[(side, (0, 0), (-1, -1), 2) for side in ("LEFTPADDING", "RIGHTPADDING")],
            *[(side, (0, 0), (-1, -1), 1.5) for side in ("TOPPADDING", "BOTTOMPADDING")],
        ]
        cells = [titles, *[[cell(content) for content in row] for row in rows]]
        return Table(cells, [width * mm for width in widths], style=style, spaceAfter=5)

    def block(self, text: str, x: float, y: float, width: float, style: str = "body") -> None:
        paragraph = self.paragraph(text, style)
        _, height = paragraph.wrap(width * mm, HEIGHT * mm)
        paragraph.drawOn(self._press.canvas, x * mm, -y * mm - height)

    def fit(self, story: list[Any], x: float, y: float, width: float, height: float) -> None:
        """Sets all of `story` in a box, smaller if it must."""
        whole = KeepInFrame(width * mm, height * mm, story, mode="shrink", fakeWidth=False)
        self._frame(x, y, width, height).add(whole, self._press.canvas)

    def columns(self, groups: list[list[Any]], bookmark: str) -> None:
        """Sets `groups` in two columns, on as many pages as they take, and splits none."""
        waiting = [_together(group) for group in groups]
        assert all(group.wrap(COLUMN * mm, 0)[1] <= HEIGHT * mm for group in waiting)
        while waiting:
            with self._press.page(bookmark):
                for x in (0, WIDTH - COLUMN):
                    self._frame(x, 0, COLUMN, HEIGHT).addFromList(waiting, self._press.canvas)
            bookmark = ""

    def _frame(self, x: float, y: float, width: float, height: float) -> Any:
        return Frame(x * mm, -(y + height) * mm, width * mm, height * mm, 0, 0, 0, 0)


def side_by_side(cells: list[Any], widths: list[float]) -> Any:
    sides = ("LEFTPADDING", "RIGHTPADDING", "TOPPADDING", "BOTTOMPADDING")
    style = [("VALIGN", (0, 0), (-1, -1), "TOP"), *[(side, (0, 0), (-1, -1), 0) for side in sides]]
    return Table([cells], [width * mm for width in widths], style=style, spaceAfter=6)


def _markup(text: str, font: str) -> str:
    return " ".join(
        f'<font name="{WIDE}">{word}</font>' if font_for(word, font) == WIDE else word
        for word in escape(text).split(" ")
    )


def _together(group: list[Any]) -> Any:
    return side_by_side([group], [COLUMN])
