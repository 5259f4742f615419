"""The whole PDF, page by page."""

from transmuta.printing.board import board_pages
from transmuta.printing.figures import figure_pages
from transmuta.printing.markers import marker_pages
from transmuta.printing.mats import mat_pages
from transmuta.printing.order import Order
from transmuta.printing.press import Press
from transmuta.printing.texts import aid_page, cover_page, rule_pages, variant_name
from transmuta.teaching import rulebook


def print_and_play(order: Order) -> bytes:
    press = Press(order)
    press.canvas.setTitle(f"Transmuta · {variant_name(press)}")
    press.canvas.setAuthor("Transmuta")
    # The squares are sized for the figures, and the tiles for one another.
    press.canvas.setViewerPreference("PrintScaling", "None")
    book = rulebook(order.rules, order.lang)
    cover_page(press)
    board_pages(press)
    figure_pages(press)
    marker_pages(press)
    mat_pages(press)
    aid_page(press, book)
    rule_pages(press, book)
    return press.finish()
