"""Fetching and delivering orbs, each as one gesture.

A `minor` choice is a part of a chore, such as one deposit, for the player who wants only that.
"""

from collections.abc import Iterator

from transmuta.engine import bags, gates, orbs, producers
from transmuta.engine.names import COLOURS, NONE
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, Seat, State
from transmuta.guide.walks import Choice, errand


def chores(state: State, piece: Piece) -> Iterator[Choice]:
    seat = state.seats[piece.seat]
    yield from _takes(state, piece)
    if piece.orbs or seat.store:
        yield from _payments(state, seat, piece)
        yield from _offers(state, piece)
        yield from _single_deposits(state, seat, piece)
    if producers.can_harvest(state, piece):
        for colour, name in enumerate(COLOURS):
            if producers.first_spring_with(state, colour) != NONE:
                then = [f"harvest {piece.name()} {name}"]
                yield errand(state, piece, "harvest", piece.square, then) | {"colour": name}


def deposits(piece: Piece, letters: str) -> list[str]:
    return [f"deposit {piece.name()} {colour}" for colour in letters]


def payable(state: State, seat: Seat, piece: Piece) -> str:
    """All that the next gate takes from the piece's hands and then from the store."""
    wanted = [gates.owed_in(state.rules, seat, colour) for colour in range(3)]
    room = gates.owed(state.rules, seat)
    paid = ""
    for bag in (piece.orbs, seat.store):
        for colour, name in enumerate(COLOURS):
            count = min(bags.count(bag, colour), wanted[colour], room - len(paid))
            wanted[colour] -= count
            paid += name * count
    return paid


def _takes(state: State, piece: Piece) -> Iterator[Choice]:
    rules = state.rules
    room = orbs.capacity(rules, piece) - bags.size(piece.orbs)
    if room <= 0:
        return
    for spring, held in enumerate(state.springs):
        square = rules.spring_squares[spring]
        if not held or state.distance(piece, square) == FAR:
            continue
        colour = COLOURS[rules.spring_colours[spring]]
        count = min(held, room)
        take = f"take {piece.name()} {colour}"
        yield errand(state, piece, "take", square, [take] * count) | {"orbs": colour * count}
        if count > 1 and square == piece.square:
            yield errand(state, piece, "take", square, [take]) | {"orbs": colour, "minor": True}


def _payments(state: State, seat: Seat, piece: Piece) -> Iterator[Choice]:
    foot = gates.next_foot(seat)
    if foot == NONE or state.distance(piece, foot) == FAR:
        return
    if paid := payable(state, seat, piece):
        yield errand(state, piece, "pay", foot, deposits(piece, paid)) | _effect(state, seat, paid)


def _effect(state: State, seat: Seat, paid: str) -> Choice:
    opens = len(paid) == gates.owed(state.rules, seat)
    lethal = opens and seat.gates == 1 and not state.lethal  # 8.1
    return {"gate": seat.gates + 1, "orbs": paid, "opens": opens, "lethal": lethal}


def _offers(state: State, piece: Piece) -> Iterator[Choice]:
    if not piece.orbs:
        return
    carried = bags.letters(piece.orbs)
    then = deposits(piece, carried)
    for altar in state.rules.board.altars:
        if state.distance(piece, altar) != FAR:
            yield errand(state, piece, "offer", altar, then) | {"orbs": carried}


def _single_deposits(state: State, seat: Seat, piece: Piece) -> Iterator[Choice]:
    at_gate = piece.square == gates.next_foot(seat)
    if not at_gate and not state.rules.board.is_altar[piece.square]:
        return
    whole = payable(state, seat, piece) if at_gate else bags.letters(piece.orbs)
    for colour, name in enumerate(COLOURS):
        if not bags.count(piece.orbs + seat.store, colour) or name == whole:
            continue
        then = deposits(piece, name)
        if not at_gate:
            kind = "offer" if bags.count(piece.orbs, colour) else "offer_stored"
            yield errand(state, piece, kind, piece.square, then) | {"orbs": name, "minor": True}
        elif gates.owed_in(state.rules, seat, colour):
            one = errand(state, piece, "pay", piece.square, then)
            yield one | _effect(state, seat, name) | {"minor": True}
