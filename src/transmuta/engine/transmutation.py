"""Transmutation (section 5)."""

from mypy_extensions import i64

from transmuta.engine import actions, bags, events
from transmuta.engine.actions import Action
from transmuta.engine.classes import BEARER, CLASSES, LEVEL_2, PRICES, is_top, parent_of, upgrade_of
from transmuta.engine.names import NONE
from transmuta.engine.refusals import refuse
from transmuta.engine.rules import Rules
from transmuta.engine.state import Piece, Seat, State


def can_become(rules: Rules, piece: Piece, kind: i64) -> bool:
    """Whether an altar and the price are all that `piece` needs to become `kind`."""
    if is_top(piece.kind) or piece.transmutations == 0 or not rules.allowed[kind]:
        return False
    if is_top(kind):
        return parent_of(kind) == piece.kind
    return kind != BEARER and kind != piece.kind and bags.size(piece.orbs) <= 1


def add_transmutations(state: State, seat: Seat, piece: Piece, found: list[Action]) -> None:
    rules = state.rules
    offering = seat.offering
    if offering == 0 or not rules.board.is_altar[piece.square]:
        return
    for kind in LEVEL_2:
        if can_become(rules, piece, kind):
            for price in PRICES[kind]:
                if bags.covers(offering, price):
                    found.append(actions.transmute(piece.number, kind, price))
    top = upgrade_of(piece.kind)
    if top != NONE and can_become(rules, piece, top):
        for payment in upgrade_payments(rules, offering):
            found.append(actions.transmute(piece.number, top, payment))


def upgrade_payments(rules: Rules, offering: i64) -> list[int]:
    """Every bag from `offering` that pays for level 3, in the order of their notation."""
    return bags.selections(offering, rules.upgrade_price)


def check_transmute(state: State, piece: Piece, kind: i64, payment: i64) -> None:
    rules = state.rules
    if not rules.board.is_altar[piece.square]:
        raise refuse("not_on_altar", piece=piece.name())
    check_becoming(rules, piece, kind)
    paid: int = payment
    if is_top(kind):
        if bags.size(payment) != rules.upgrade_price:
            raise refuse(
                "wrong_upgrade_price", price=rules.upgrade_price, payment=bags.letters(payment)
            )
    elif paid not in PRICES[kind]:
        price = " / ".join([bags.letters(bag) for bag in PRICES[kind]])
        raise refuse(
            "wrong_price", piece_class=CLASSES[kind], price=price, payment=bags.letters(payment)
        )
    missing = bags.lacking(state.seats[piece.seat].offering, payment)
    if missing:
        raise refuse("offering_short", missing=bags.letters(missing))


def check_becoming(rules: Rules, piece: Piece, kind: i64) -> None:
    """Says why `can_become` is false, if it is."""
    if can_become(rules, piece, kind):
        return
    if is_top(piece.kind):
        raise refuse("level_3_final", piece=piece.name())
    if piece.transmutations == 0:
        raise refuse("no_transmutations", piece=piece.name())
    if not rules.allowed[kind]:
        raise refuse("class_banned", piece_class=CLASSES[kind])
    if is_top(kind) or kind == BEARER or kind == piece.kind:
        raise refuse("cannot_become", piece=piece.name(), piece_class=CLASSES[kind])
    raise refuse("carries_too_many", piece=piece.name())


def transmute(state: State, piece: Piece, kind: i64, payment: i64) -> None:
    if state.events is not None:
        old, new = CLASSES[piece.kind], CLASSES[kind]
        state.events.append(events.Transmuted(piece.name(), old, new, bags.letters(payment)))
    state.seats[piece.seat].offering -= payment
    state.seats[piece.seat].idle = 0
    piece.kind = kind
    piece.count = 0
    piece.transmutations -= 1
