"""A mat for each player, and one for what the whole table shares."""

from collections.abc import Sequence
from typing import Final

from transmuta.drawing.palette import PLAYERS
from transmuta.engine.names import COLOURS
from transmuta.printing.kit import TRACK, letters_of, longest_wait, markers_of, timed_classes
from transmuta.printing.markers import MARKER, draw_marker
from transmuta.printing.order import Order
from transmuta.printing.pdf import BOLD, DISPLAY, WIDTH, Pdf
from transmuta.printing.prose import Prose, heading

CELL: Final = 13
_HALF: Final = WIDTH / 2 - 2
_PANEL: Final = 40
# Up to here, each orb that a gate takes has a socket. A dearer gate's orbs go in heaps.
_SOCKETS: Final = 6
_EXPLAINED: Final = (
    *("spring", "open", "down", "timer", "returns", "changes"),
    *("weakened", "rematch", "challenged", "ten"),
)


def mat_pages(pdf: Pdf) -> None:
    for player in range(1, pdf.order.players + 1):
        title = pdf.order.say("print.mat", player=player)
        with pdf.page(title):
            _player_mat(pdf, player, title)
    title = pdf.order.say("print.table")
    with pdf.page(title):
        heading(pdf, title, pdf.order.say("print.table.how"))
        _table_mat(pdf)


def _area(pdf: Pdf, title: str, note: str, box: tuple[float, float, float, float]) -> None:
    x, y, width, _ = box
    pdf.box(*box, fill=pdf.colour("#f8f5ee", "#ffffff"), edge=pdf.colour("#b08d3c"), radius=2)
    pdf.text(title, x + 3, y + 5, 10, DISPLAY, align=0, room=width * (0.36 if note else 0.9))
    pdf.text(note, x + width - 3, y + 5, 7, align=1, room=width * 0.57)


def _track(pdf: Pdf, x: float, y: float, values: Sequence[int]) -> None:
    for index, value in enumerate(values):
        left = x + index * CELL
        pdf.box(left, y, CELL, CELL, fill="#ffffff", edge=pdf.colour("#777777"))
        pdf.text(str(value), left + CELL / 2, y + 8.2, 13, BOLD, colour=pdf.colour("#777777"))


def _upto(highest: int) -> range:
    return range(min(highest + 1, TRACK))


def _player_mat(pdf: Pdf, player: int, title: str) -> None:
    say, rules = pdf.order.say, pdf.order.rules
    places = rules.board.to_dict()["players"][player - 1]
    lettering = pdf.colour("#ffffff")
    pdf.box(0, 0, WIDTH, 13, fill=pdf.colour(PLAYERS[player], "#ffffff"), radius=2)
    pdf.art(f"emblems/{player}", 8, 6.5, 10.5)
    pdf.text(title, 16, 8.8, 17, DISPLAY, colour=lettering, align=0)
    home = say("print.home", square=places["home"])
    pdf.text(home, WIDTH - 4, 8, 10, colour=lettering, align=1)

    _gates(pdf, places["gate1"][0], places["gate2"][0])
    _area(pdf, say("print.offering"), say("print.offering.note"), (0, 67, _HALF, 35))
    if timed_classes(pdf.order):
        _area(pdf, say("print.store"), say("print.store.note"), (WIDTH - _HALF, 67, _HALF, 35))
    _area(pdf, say("print.springs"), say("print.springs.note"), (0, 105, WIDTH, 23))
    _track(pdf, 55, 112.5, _upto(rules.regrow))
    pdf.art("signs/spring", 27, 119, 13)

    longest = longest_wait(pdf.order)
    for row, letter in enumerate(letters_of(pdf.order)):
        with pdf.moved(0, 131 + row * (_PANEL + 1.5)):
            _area(pdf, "", "", (0, 0, WIDTH, _PANEL))
            name = say("print.recruit" if letter == "c" else "print.piece", id=f"{player}{letter}")
            pdf.text(name, 3, 5, 10, BOLD, colour=pdf.colour(PLAYERS[player]), align=0, room=49)
            for top, label in ((6.5, say("print.carries")), (23, say("print.condition"))):
                pdf.box(3, top, 49, 14.5, fill="#ffffff", edge=pdf.colour("#777777"), radius=1.5)
                pdf.text(label, 27.5, top + 8.2, 7, colour=pdf.colour("#666666"), room=46)
            pdf.text(say("print.turns_left"), 55, 4.6, 7, align=0, room=130)
            _track(pdf, 55, 6, _upto(longest))
            pdf.text(say("print.changes_left"), 55, 23.2, 7, align=0, room=130)
            _track(pdf, 55, 24.5, _upto(rules.transmutations))


def _gates(pdf: Pdf, first_foot: str, second_foot: str) -> None:
    say, rules = pdf.order.say, pdf.order.rules
    each, second = int(rules.first_gate_each), int(rules.second_gate)
    note = say("print.gate1.note", count=each, square=first_foot)
    _area(pdf, say("print.gate", gate=1), note, (0, 16, _HALF, 48))
    for row, colour in enumerate(COLOURS):
        y = 29.5 + row * CELL
        for column in range(each if each <= _SOCKETS else 1):
            x = 13.5 + column * CELL
            pdf.box(x - 6, y - 6, 12, 12, fill="#ffffff", edge=pdf.colour("#777777"), radius=1)
            pdf.art(f"orbs/{colour}", x, y, 4.5)
        if each > _SOCKETS:
            pdf.text(f"× {each}", 24, y + 1.6, 13, BOLD, align=0)

    left = WIDTH - _HALF
    note = say("print.gate2.note", count=second, square=second_foot)
    _area(pdf, say("print.gate", gate=2), note, (left, 16, _HALF, 48))
    if second > 3 * _SOCKETS:
        pdf.text(f"× {second}", left + _HALF / 2, 44, 22, BOLD, colour=pdf.colour("#777777"))
        return
    columns = _SOCKETS if second > 12 else 4
    for index in range(second):
        x, y = left + 13.5 + index % columns * CELL, 29.5 + index // columns * CELL
        pdf.box(x - 6, y - 6, 12, 12, fill="#ffffff", edge=pdf.colour("#777777"), radius=1)
        pdf.text(str(index + 1), x, y + 1.2, 10, colour=pdf.colour("#777777"))


def _table_mat(pdf: Pdf) -> None:
    order = pdf.order
    say = order.say
    _area(pdf, say("print.steps"), say("print.steps.note"), (0, 17, WIDTH, 23))
    _track(pdf, 3, 24.5, range(13))
    _area(pdf, say("print.round"), say("print.round.note"), (0, 42, 136, 36))
    _track(pdf, 3, 49.5, range(TRACK))
    _track(pdf, 3, 49.5 + CELL, range(0, 100, TRACK))
    _area(pdf, say("print.lethal"), "", (138, 42, WIDTH - 138, 36))
    pdf.box(156.5, 51, CELL, CELL, fill="#ffffff", edge=pdf.colour("#777777"))
    Prose(pdf).block(say("print.lethal.note"), 141, 66, WIDTH - 144, "small")
    for top, title in ((80, say("print.challenger")), (118, say("print.defender"))):
        _area(pdf, title, say("print.duel.note"), (0, top, WIDTH, 36))
        _track(pdf, 3, top + 7.5, range(-5, 9))
        _track(pdf, 3, top + 7.5 + CELL, range(9, 23))

    samples = {marker.kind: marker for marker in reversed(markers_of(order))}
    uses = marker_uses(order)
    pdf.text(say("print.using"), 0, 162, 12, DISPLAY, align=0)
    for index, kind in enumerate(kind for kind in _EXPLAINED if kind in samples):
        x, y = index // 5 * (_HALF + 4), 166 + index % 5 * 17.6
        draw_marker(pdf, samples[kind], x, y)
        Prose(pdf).block(uses[kind], x + MARKER + 2, y - 0.5, _HALF - MARKER - 2, "small")


def marker_uses(order: Order) -> dict[str, str]:
    """How each kind of marker is used, with no word of a class that is not in play."""
    rules = order.rules
    numbers = {
        "regrow": rules.regrow,
        "down": rules.stun + 1,
        "down_top": rules.stun_top + 1,
        "rest": rules.sacrifice_rest,
        "wait": rules.sacrifice_wait,
        "harvest": rules.queen_every,
        "comeback": rules.comeback,
        "changes": rules.transmutations,
    }

    def use(kind: str, piece_class: str = "bearer") -> str:
        return order.say(
            "print.use." + kind, name=order.say("term.class." + piece_class), **numbers
        )

    uses = {kind: use(kind) for kind in _EXPLAINED if kind != "timer"}
    return {**uses, "timer": " ".join(use(name, name) for name in timed_classes(order))}
