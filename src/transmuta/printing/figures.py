"""Fold-up figures: for each player, every piece in every class."""

from typing import Final

from transmuta.drawing.palette import PLAYERS, STONE
from transmuta.printing.kit import classes_of, letters_of
from transmuta.printing.press import BOLD, DISPLAY, WIDTH, Press
from transmuta.printing.prose import heading

# A strip is a foot, two faces that meet at the top fold, and another foot.
FIGURE_WIDTH: Final = WIDTH / 8
FACE: Final = 31
FOOT: Final = 8.5
_TOP: Final = 17


def figure_pages(press: Press) -> None:
    order = press.order
    classes = classes_of(order)
    for player in range(1, order.players + 1):
        title = order.say("print.figures", player=player)
        with press.page(title):
            heading(press, title, order.say("print.figures.how"))
            for row, letter in enumerate(letters_of(order)):
                fold = _TOP + (2 * row + 1) * (FACE + FOOT)
                for column, piece_class in enumerate(classes):
                    for turn in (0, 180):
                        with press.moved((column + 0.5) * FIGURE_WIDTH, fold, turn):
                            _face(press, player, letter, piece_class)
                _guides(press, fold, len(classes))


def _face(press: Press, player: int, letter: str, piece_class: str) -> None:
    half = FIGURE_WIDTH / 2
    if not press.order.ink_saving:
        press.box(-half, 0, FIGURE_WIDTH, FACE, fill=STONE, edge=None)
        press.box(-half, FACE - 7.4, FIGURE_WIDTH, 7.4, fill=PLAYERS[player], edge=None)
    press.art(f"niches/{player}", 0, 13.2, 19)
    press.art(f"figures/{piece_class}", 0, 12.2, 21.6)
    lettering = press.colour("#ffffff")
    press.art(f"emblems/{player}", 3.4 - half, FACE - 4.7, 4.4)
    press.text(f"{player}{letter}", 0, FACE - 3.5, 10, BOLD, colour=lettering)
    press.art(f"emblems/{player}", half - 3.4, FACE - 4.7, 4.4)
    name = press.order.say("term.class." + piece_class)
    press.text(name, 0, FACE - 0.7, 5.6, DISPLAY, colour=lettering, room=FIGURE_WIDTH - 1.5)


def _guides(press: Press, fold: float, count: int) -> None:
    """Cuts are solid and folds dashed. Those that cross the dark faces show in the margins."""
    half, right = FACE + FOOT, count * FIGURE_WIDTH
    for y in (fold - half, fold + half):
        press.line(0, y, right, y)
    for y in (fold - FACE, fold, fold + FACE):
        press.line(-4, y, right + 4, y, dashed=True)
    for column in range(count + 1):
        x = column * FIGURE_WIDTH
        press.box(x, fold - half, 0, 2 * half, edge=press.colour("#888888"), weight=0.4)
    if not press.order.ink_saving:
        press.box(0, fold, right, 0, edge="#888888", weight=0.3)
