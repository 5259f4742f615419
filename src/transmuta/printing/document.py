"""The whole PDF, page by page."""

from collections.abc import Callable, Iterator
from functools import partial

from transmuta.printing.board import board_pages
from transmuta.printing.figures import figure_pages
from transmuta.printing.markers import marker_pages
from transmuta.printing.mats import mat_pages
from transmuta.printing.order import Order
from transmuta.printing.pdf import Pdf
from transmuta.printing.small_pages import marker_page, mat_page, piece_page
from transmuta.printing.texts import aid_page, cover_page, rule_pages, variant_name
from transmuta.rulebook import rulebook

Parts = tuple[Callable[[Pdf], None], ...]


def print_and_play(order: Order) -> bytes:
    pdf = Pdf(order)
    for _ in drawing(pdf):
        pass
    return pdf.finish()


def drawing(pdf: Pdf) -> Iterator[None]:
    """Draws it all, and pauses after each part so that other work can go on."""
    order = pdf.order
    pdf.canvas.setTitle(f"Transmuta · {variant_name(pdf)}")
    pdf.canvas.setAuthor("Transmuta")
    # The squares are sized for the figures, and the tiles for one another.
    pdf.canvas.setViewerPreference("PrintScaling", "None")
    book = rulebook(order.rules, order.lang)
    aid, rules = partial(aid_page, book=book), partial(rule_pages, book=book)
    small: Parts = (aid, board_pages, piece_page, marker_page, mat_page)
    full: Parts = (cover_page, board_pages, figure_pages, marker_pages, mat_pages, aid, rules)
    for part in full if order.full else small:
        part(pdf)
        yield
