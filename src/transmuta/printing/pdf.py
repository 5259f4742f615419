"""Drawing on ReportLab's canvas in millimetres from the top left, with the game's art."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from reportlab import rl_config
from reportlab.graphics import renderPDF
from reportlab.lib.colors import toColor
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from transmuta.drawing import art
from transmuta.files.variants import class_names_of
from transmuta.printing.order import PAPERS, Order

DISPLAY: Final = "Cinzel"
TEXT: Final = "Times-Roman"
SANS: Final = "Helvetica"
BOLD: Final = "Helvetica-Bold"
# For a designer's names with letters that the others lack, such as Polish, Greek or Cyrillic ones.
WIDE: Final = "DejaVuSerif"
# What fits, inside any printer's margins, on both A4 and Letter.
WIDTH: Final = 188
HEIGHT: Final = 254

rl_config.useA85 = 0  # Streams stay binary, which is a fifth smaller.
pdfmetrics.registerFont(TTFont(DISPLAY, Path(__file__).with_name("cinzel.ttf")))
pdfmetrics.registerFont(TTFont(WIDE, Path(__file__).with_name("dejavu-serif.ttf")))


class Unprintable(ValueError):
    """A designer's `name` has `letters` that no font here has."""

    def __init__(self, name: str, letters: str) -> None:
        super().__init__(name, letters)
        self.name, self.letters = name, letters


def _has(font: str, letter: str) -> bool:
    if font in (DISPLAY, WIDE):
        return ord(letter) in pdfmetrics.getFont(font).face.charToGlyph
    return bool(letter.encode("cp1252", "ignore"))


def font_for(text: str, wanted: str) -> str:
    return wanted if all(_has(wanted, letter) or letter.isspace() for letter in text) else WIDE


def _check_names(order: Order) -> None:
    keys, classes = (order.lang, f"{order.lang}_plural"), class_names_of(order.rules).values()
    for name in (order.rules.name, *(each.get(key, "") for each in classes for key in keys)):
        if missing := [letter for letter in dict.fromkeys(name) if not _has(WIDE, letter)]:
            raise Unprintable(name, " ".join(missing))


class _Canvas(Canvas):  # type: ignore[misc]
    def endForm(self) -> None:
        """ReportLab leaves a form's gradients and opacities out of its resources."""
        resources = pdfdoc.PDFResourceDictionary(ExtGState=self._extgstate.getState() or {})
        resources.basicFonts()
        resources.setShading(self._shadingUsed)
        super().endForm(Resources=resources)


class Pdf:
    """On an ordinary page, the origin is the corner of a centred area of WIDTH by HEIGHT."""

    def __init__(self, order: Order) -> None:
        _check_names(order)
        self.order = order
        self._file = io.BytesIO()
        self.canvas = _Canvas(self._file, invariant=True, lang=order.lang, pageCompression=True)
        self._pictures: dict[str, str] = {}

    def colour(self, colour: str, in_ink: str = "#000000") -> str:
        return in_ink if self.order.ink_saving else colour

    @contextmanager
    def page(self, bookmark: str = "", size: tuple[float, float] | None = None) -> Iterator[None]:
        """With a `size`, the origin is the paper's own corner and there is no footer."""
        width, height = size or PAPERS[self.order.paper]
        self.canvas.setPageSize((width * mm, height * mm))
        if bookmark:
            key = f"page{self.canvas.getPageNumber()}"
            self.canvas.bookmarkPage(key)
            self.canvas.addOutlineEntry(bookmark, key)
        left, top = (0.0, 0.0) if size else ((width - WIDTH) / 2, (height - HEIGHT) / 2 - 2)
        self.canvas.translate(left * mm, (height - top) * mm)
        yield
        if not size:
            footer = f"Transmuta · {self.canvas.getPageNumber()}"
            self.text(footer, WIDTH / 2, HEIGHT + 6, 7, colour=self.colour("#666666"))
        self.canvas.showPage()

    @contextmanager
    def moved(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x * mm, -y * mm)
        self.canvas.rotate(turn)
        yield
        self.canvas.restoreState()

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        font: str = SANS,
        *,
        colour: str = "#000000",
        align: float = 0.5,
        room: float = WIDTH,
    ) -> None:
        """`align` is 0 to start at `x` and 1 to end there. Type shrinks to fit its `room`."""
        font = font_for(text, font)
        width = pdfmetrics.stringWidth(text, font, size) / mm
        scale = min(1, room / width) if width else 1
        self.canvas.setFont(font, size * scale)
        self.canvas.setFillColor(toColor(colour))
        self.canvas.drawString((x - width * scale * align) * mm, -y * mm, text)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        fill: str | None = None,
        edge: str | None = "#000000",
        radius: float = 0,
        weight: float = 0.5,
    ) -> None:
        self.canvas.setFillColor(toColor(fill or "#ffffff"))
        self.canvas.setStrokeColor(toColor(edge or "#000000"))
        self.canvas.setLineWidth(weight)
        place = (x * mm, -(y + height) * mm, width * mm, height * mm)
        self.canvas.roundRect(*place, radius * mm, stroke=bool(edge), fill=bool(fill))

    def line(self, x0: float, y0: float, x1: float, y1: float, *, dashed: bool = False) -> None:
        self.canvas.saveState()
        self.canvas.setStrokeColor(toColor("#000000"))
        self.canvas.setLineWidth(0.4)
        self.canvas.setDash([2.5, 2] if dashed else [])
        self.canvas.line(x0 * mm, -y0 * mm, x1 * mm, -y1 * mm)
        self.canvas.restoreState()

    def clip(self, x: float, y: float, width: float, height: float) -> None:
        path = self.canvas.beginPath()
        path.rect(x * mm, -(y + height) * mm, width * mm, height * mm)
        self.canvas.clipPath(path, stroke=0, fill=0)

    def art(self, name: str, x: float, y: float, size: float) -> None:
        """A file of the art folder, centred on a point."""
        self.picture(art(name, self.order.ink_saving), x - size / 2, y - size / 2, size)

    def picture(self, svg: str, x: float, y: float, width: float) -> None:
        """An SVG by its top left corner. It is stored once, however often it is shown."""
        form = self._pictures.setdefault(svg, f"art{len(self._pictures)}")
        with self.moved(x, y):
            self.canvas.scale(width * mm / 1000, width * mm / 1000)
            self.canvas.doForm(form)

    def finish(self) -> bytes:
        for svg, form in self._pictures.items():
            drawing: Any = svg2rlg(io.BytesIO(svg.encode()))
            scale = 1000 / drawing.width
            self.canvas.beginForm(form, -50, -drawing.height * scale - 50, 1050, 50)
            self.canvas.scale(scale, scale)
            renderPDF.draw(drawing, self.canvas, 0, -drawing.height)
            self.canvas.endForm()
        self.canvas.save()
        return self._file.getvalue()
