"""The small kit's pages: flat pieces, a sheet of orbs and markers, and a sheet of mats."""

from typing import Any, Final

from transmuta.drawing.palette import PLAYERS, STONE
from transmuta.engine.names import COLOURS
from transmuta.printing.kit import TRACK, classes_of, letters_of, timed_classes
from transmuta.printing.markers import MARKER, draw_grid, draw_marker
from transmuta.printing.mats import marker_uses
from transmuta.printing.pdf import BOLD, DISPLAY, HEIGHT, WIDTH, Pdf
from transmuta.printing.prose import COLUMN, Illustration, Prose, heading, side_by_side
from transmuta.printing.small_kit import highest_on_track, small_markers_of
from transmuta.printing.tiling import tiling_of

PIECE: Final = WIDTH / 8
_MAT: Final = HEIGHT / 3 - 2
_EXPLAINED: Final = ("open", "spring", "away", "timer", "weakened", "rematch", "ten")


def piece_page(pdf: Pdf) -> None:
    order = pdf.order
    title = order.say("print.small.pieces")
    pieces = [(p, letter) for p in range(1, order.players + 1) for letter in letters_of(order)]
    with pdf.page(title):
        recruits = order.say("print.small.pieces.recruits") if order.players == 3 else ""
        heading(pdf, title, f"{order.say('print.small.pieces.how')} {recruits}")
        for row, (player, letter) in enumerate(pieces):
            for column, piece_class in enumerate(classes_of(order)):
                with pdf.moved(column * PIECE, 26 + row * PIECE):
                    _piece(pdf, player, letter, piece_class)


def _piece(pdf: Pdf, player: int, letter: str, piece_class: str) -> None:
    lettering = pdf.colour("#ffffff")
    if not pdf.order.ink_saving:
        pdf.box(0, 0, PIECE, PIECE, fill=STONE, edge=None)
        pdf.box(0, 0, PIECE, 5, fill=PLAYERS[player], edge=None)
    pdf.art(f"niches/{player}", PIECE / 2, 14.6, 16)
    pdf.art(f"figures/{piece_class}", PIECE / 2, 14.2, 17.6)
    pdf.art(f"emblems/{player}", 2.8, 8, 4)
    pdf.text(f"{player}{letter}", 1, 3.7, 9, BOLD, colour=lettering, align=0)
    name = pdf.order.say("term.class." + piece_class)
    pdf.text(name, PIECE - 1, 3.5, 6.5, DISPLAY, colour=lettering, align=1, room=PIECE - 7)
    pdf.box(0, 0, PIECE, PIECE, edge=pdf.colour("#bbbbbb"), weight=0.4)


def marker_page(pdf: Pdf) -> None:
    """How to make the game and use its markers is above them, and is kept when they are cut off."""
    order, prose = pdf.order, Prose(pdf)
    say, markers = order.say, small_markers_of(order)
    tiling = tiling_of(order)
    board = "print.make.sheet" if order.one_sheet else "print.small.make.board"
    steps = [
        say("print.small.make.print"),
        say(board, width=round(tiling.width / 10), height=round(tiling.height / 10)),
        *([say("print.small.make.tight")] if tiling.square < 0.9 * PIECE else []),
        say("print.small.make.setup", name=say("term.class.bearer")),
        say("print.small.make.transmute", changes=order.rules.transmutations),
    ]
    making = [prose.paragraph(say("print.make"), "section")]
    making += [prose.paragraph(step, lead=f"{n}.") for n, step in enumerate(steps, 1)]
    making += [prose.paragraph(say("print.small.short"), "section")]
    making += [prose.paragraph(say("print.small.short.how"))]

    uses = marker_uses(order)
    uses["spring"] = say("print.small.use.spring", regrow=order.rules.regrow - 1)
    uses["away"] = f"{uses['down']} {uses['returns']}"
    samples = {marker.kind: marker for marker in reversed(markers)}

    def explained(kind: str) -> Any:
        sample = Illustration(MARKER, MARKER, lambda: draw_marker(pdf, samples[kind], 0, 0))
        text = prose.paragraph(uses[kind], "cell")
        return side_by_side([sample, text], [MARKER + 2, COLUMN - MARKER - 2])

    using = [prose.paragraph(say("print.using"), "section")]
    using += [explained(kind) for kind in _EXPLAINED if kind in samples]
    with pdf.page(say("print.markers")):
        top = draw_grid(pdf, list(markers.elements()), bottom=HEIGHT)
        both = side_by_side([making, "", using], [COLUMN, WIDTH - 2 * COLUMN, COLUMN])
        prose.fit([both, prose.paragraph(say("print.credit"), "small")], 0, 0, WIDTH, top - 3)


def mat_page(pdf: Pdf) -> None:
    with pdf.page(pdf.order.say("print.small.mats")):
        for player in range(1, pdf.order.players + 1):
            with pdf.moved(0, (player - 1) * (_MAT + 3)):
                _mat(pdf, player)


def _mat(pdf: Pdf, player: int) -> None:
    order = pdf.order
    say, rules = order.say, order.rules
    places = rules.board.to_dict()["players"][player - 1]
    lettering, grey = pdf.colour("#ffffff"), pdf.colour("#777777")
    pdf.box(0, 0, WIDTH, 8, fill=pdf.colour(PLAYERS[player], "#ffffff"), radius=2)
    pdf.art(f"emblems/{player}", 5, 4, 6.5)
    pdf.text(say("print.mat", player=player), 10, 5.7, 13, DISPLAY, colour=lettering, align=0)
    home = say("print.home", square=places["home"])
    pdf.text(home, WIDTH - 3, 5.3, 10, colour=lettering, align=1)

    first = say("print.gate1.note", count=rules.first_gate_each, square=places["gate1"][0])
    second = say("print.gate2.note", count=rules.second_gate, square=places["gate2"][0])
    areas = [
        (say("print.gate", gate=1), first, 48.0),
        (say("print.gate", gate=2), second, 40.0),
        (say("print.offering"), say("print.offering.note"), 36.0),
        *([(say("print.store"), say("print.store.note"), 34.0)] if timed_classes(order) else []),
        (say("print.small.used"), say("print.small.used.note", changes=rules.transmutations), 32.0),
    ]
    x, scale = 0.0, (WIDTH + 1.5) / sum(width for _, _, width in areas)
    for title, note, share in areas:
        width = share * scale - 1.5
        fill, edge = pdf.colour("#f8f5ee", "#ffffff"), pdf.colour("#b08d3c")
        pdf.box(x, 9.5, width, 51, fill=fill, edge=edge, radius=2)
        pdf.text(title, x + 2, 14, 10, DISPLAY, align=0, room=width - 4)
        Prose(pdf).block(note, x + 2, 15, width - 4, "small")
        x += width + 1.5
    for row, colour in enumerate(COLOURS):
        pdf.art(f"orbs/{colour}", 5, 29.5 + row * 12, 5)

    pdf.text(say("print.small.track"), 0, 64.3, 7.6, align=0)
    cells = min(highest_on_track(order) + 1, TRACK)
    for value in range(cells):
        left = value * WIDTH / cells
        pdf.box(left, 65.5, WIDTH / cells, _MAT - 65.5, fill="#ffffff", edge=grey)
        pdf.text(str(value), left + WIDTH / cells / 2, 76, 15, BOLD, colour=grey)
