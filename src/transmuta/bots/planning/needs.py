"""Which orbs a player wants, and where, given the class that each piece aims at."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from transmuta.engine import bags, gates
from transmuta.engine.classes import PRICES, SACRIFICE, is_top
from transmuta.engine.names import NONE
from transmuta.engine.state import Seat, State

# What an orb is worth on its way to each place. Stronger pieces come before gates.
FOR_ALTAR: Final = 1.5
FOR_GATE: Final = 1.0


@final
@mypyc_attr(acyclic=True)
class Needs:
    """`aims` has the class that each of the seat's pieces is to become next, or NONE."""

    def __init__(self, state: State, seat: Seat, aims: list[int], pays_gates: bool) -> None:
        held = seat.store
        for number in range(seat.first, seat.stop):
            held += state.pieces[number].orbs
        exact: i64 = 0
        loose: i64 = 0
        for kind in aims:
            if kind == NONE:
                continue
            if is_top(kind):
                loose += state.rules.upgrade_price
            else:
                exact += price_of(kind, seat.offering, held, exact)
        self.state: Final = state
        self.seat: Final = seat
        self.aims: Final = aims
        self.held: Final = held  # carried, or in the store
        self.exact: Final = exact  # the level 2 prices
        self.loose: Final = loose  # how many orbs the level 3 prices come to
        self.pays_gates: Final = pays_gates and seat.gates < 2

    def altar_wants(self, offering: i64, colour: i64) -> bool:
        if bags.count(offering, colour) < bags.count(self.exact, colour):
            return True
        return bags.size(bags.lacking(self.exact, offering)) < self.loose

    def split(self, orbs: i64) -> tuple[i64, i64]:
        """Of these orbs, the bag for the offering and the bag for the gate."""
        rules, seat = self.state.rules, self.seat
        offered: i64 = 0
        paid: i64 = 0
        for colour in range(i64(3)):
            for _ in range(bags.count(orbs, colour)):
                if self.altar_wants(seat.offering + offered, colour):
                    offered += bags.one(colour)
                elif (
                    self.pays_gates
                    and bags.count(paid, colour) < gates.owed_in(rules, seat, colour)
                    and bags.size(paid) < gates.owed(rules, seat)
                ):
                    paid += bags.one(colour)
                else:
                    break
        return offered, paid

    def worth(self, colour: i64) -> float:
        """What one more orb would be worth, after all those already held."""
        offered, paid = self.split(self.held)
        more_offered, more_paid = self.split(self.held + bags.one(colour))
        if bags.size(more_offered) > bags.size(offered):
            return FOR_ALTAR
        return FOR_GATE if bags.size(more_paid) > bags.size(paid) else 0.0

    def payment(self, kind: i64) -> i64:
        """What to pay now for `kind`; 0 if the offering isn't enough."""
        offering = self.seat.offering
        if not is_top(kind):
            price = price_of(kind, offering, 0, 0)
            return price if bags.covers(offering, price) else 0
        # Level 3 spares the colours that a level 2 price is waiting for.
        spare = bags.lacking(self.exact, offering)
        if bags.size(spare) < self.state.rules.upgrade_price:
            return 0
        paid: i64 = 0
        for _ in range(self.state.rules.upgrade_price):
            paid += bags.one(commonest(spare - paid))
        return paid


def price_of(kind: i64, offering: i64, held: i64, promised: i64) -> i64:
    """The price of a level 2 class. A Sacrifice's is the pair that is nearest to being paid."""
    if kind != SACRIFICE:
        return PRICES[kind][0]
    offered = bags.lacking(promised, offering)
    return PRICES[kind][commonest(offered + bags.lacking(promised, offering + held))]


def commonest(bag: i64) -> i64:
    best: i64 = 0
    for colour in range(i64(1), 3):
        if bags.count(bag, colour) > bags.count(bag, best):
            best = colour
    return best
