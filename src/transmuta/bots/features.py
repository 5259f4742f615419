"""What the learned evaluation sees of one player, at the start of a turn.

Each input is about 0 to 1. Distances and prices are given as work left, and duels as odds, so that
one set of weights serves any board and rules. The weights depend on their order.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.bots import tactics
from transmuta.bots.trips import Trips, missed_turns, orbs_to_lethal
from transmuta.engine import auras, bags, duels, gates, odds
from transmuta.engine.names import (
    ANGEL,
    BEARER,
    COLLECTOR,
    ELITE,
    NONE,
    PROTECTOR,
    QUEEN,
    SACRIFICE,
    UPGRADE,
)
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, Seat, State
from transmuta.engine.transmutation import PRICES, can_become

# The steps past which a trip counts as not begun.
TRIP: Final = 26
# Of 36 rolls, those of at least so many steps.
_ROLLS_REACHING: Final = bytes([36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1])


class Inputs:
    """Takes the inputs one by one. This one keeps them, for training."""

    def __init__(self) -> None:
        self.values: list[float] = []

    def add(self, value: float) -> None:
        self.values.append(value)

    def flag(self, true: bool) -> None:
        self.add(1.0 if true else 0.0)

    def share(self, count: i64, most: i64) -> None:
        self.add(float(max(0, min(count, most))) / float(most))


def describe(state: State, seat: Seat, inputs: Inputs) -> None:
    _rules(state, inputs)
    inputs.flag(state.remaining == 3)
    inputs.flag(seat.number == state.current)
    inputs.flag(seat.number == (state.current + 1) % state.players)
    _pieces(state, seat, inputs)
    _altar_work(state, seat, inputs)
    _gate_work(state, seat, inputs)
    _fights(state, seat, inputs)


def _rules(state: State, inputs: Inputs) -> None:
    rules = state.rules
    inputs.share(rules.stun - 1, 3)
    inputs.share(rules.regrow - 2, 2)
    inputs.share(rules.level_edge, 2)
    inputs.share(3 - rules.angel_power if rules.allowed[ANGEL] else 3, 3)
    inputs.share(12 - rules.elite_steps if rules.allowed[ELITE] else 12, 12)
    inputs.share(8 - rules.comeback, 6)
    inputs.flag(not rules.angel_self)
    inputs.flag(not rules.outclass)
    inputs.flag(not rules.middle_springs)


def _pieces(state: State, seat: Seat, inputs: Inputs) -> None:
    rules = state.rules
    kinds: i64 = 0  # four bits for the count of each class
    present: i64 = 0
    missed: i64 = 0
    idle: i64 = 99
    weak: i64 = 0
    tied: i64 = 0
    points: i64 = 0
    comeback = produce = 0.0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square == NONE:
            comeback += float(piece.count + 1) / float(rules.comeback)
            continue
        present += 1
        kinds += 1 << (4 * piece.kind)
        missed += missed_turns(state, piece)
        idle = min(idle, missed_turns(state, piece))
        weak += 1 if piece.weakened or (piece.down > 0 and piece.kind >= QUEEN) else 0
        tied += 0 if piece.tied_to == NONE else 1
        points = max(points, tactics.company(state, piece))
        if piece.kind == SACRIFICE and piece.down == 0:
            produce += float(piece.count + 1) / float(rules.sacrifice_wait)
        elif piece.kind == QUEEN:
            produce += float(piece.count + 1) / float(3 * rules.queen_every)
    for kind in range(i64(BEARER), ANGEL + 1):
        inputs.share((kinds >> (4 * kind)) & 15, 2)
    inputs.flag(present == 1)
    inputs.flag(present == 3)
    inputs.add(comeback)
    inputs.share(missed, 6)
    inputs.share(idle, 3)
    inputs.share(weak, 2)
    inputs.share(tied, 2)
    inputs.share(points, 8)
    inputs.add(produce)


def _altar_work(state: State, seat: Seat, inputs: Inputs) -> None:
    offering = seat.offering
    carried: i64 = 0
    for number in range(seat.first, seat.stop):
        carried += bags.size(state.pieces[number].orbs)
    for colour in range(i64(3)):
        inputs.share(bags.count(offering, colour), 1)
        inputs.share(bags.count(offering, colour) - 1, 2)
    inputs.share(carried, 3)
    inputs.share(bags.size(seat.store), 9)
    trips = Trips(state, seat, NONE, TRIP)
    for kind in range(i64(COLLECTOR), PROTECTOR + 1):
        inputs.add(_readiness(state, seat, trips, kind))
        inputs.add(_readiness(state, seat, trips, kind + UPGRADE))
    inputs.share(state.rules.upgrade_price - 2, 4)


def _readiness(state: State, seat: Seat, trips: Trips, kind: i64) -> float:
    """0 if no piece can become `kind`; rising to 1 when one is about to."""
    walk: i64 = FAR
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE and can_become(state.rules, piece, kind):
            altar = seat.routes.nearest_altar(piece.square)
            # A change of class throws the first price away.
            waste = TRIP if kind < QUEEN and piece.kind != BEARER else 0
            walk = min(walk, state.distance(piece, altar) + missed_turns(state, piece) * 2 + waste)
    if walk == FAR:
        return 0.0
    work: i64 = 0
    if kind >= QUEEN:
        missing = max(0, state.rules.upgrade_price - bags.size(seat.offering))
        stored = min(max(0, missing - 1), bags.size(seat.store))
        missing -= stored
        work = missing * TRIP - trips.head_start(missing)
    else:
        lacking = bags.lacking(seat.offering, PRICES[kind][0])
        missing = bags.size(lacking)
        for colour in range(i64(3)):
            if bags.count(lacking, colour):
                work += trips.soonest(colour)
    total = float(max(0, work) + 6 * missing) + float(walk) / float(1 + missing)
    return max(0.05, 1.0 - total / 100.0)


def _gate_work(state: State, seat: Seat, inputs: Inputs) -> None:
    owed, left = gates.owed(state.rules, seat), orbs_to_lethal(state, seat)
    soonest = left
    for other in state.seats:
        if not other.out:
            soonest = min(soonest, orbs_to_lethal(state, other))
    saved = Trips(state, seat, gates.next_foot(seat), TRIP).head_start(owed) if owed else 0
    inputs.flag(seat.gates >= 1)
    inputs.flag(seat.gates == 2)
    inputs.share(owed, 9)
    inputs.share(20 - left, 20)
    inputs.share(4 - left, 4)
    inputs.share(20 - soonest, 20)
    inputs.share(6 - soonest, 6)
    inputs.share(saved, 2 * TRIP)
    inputs.share(8 * TRIP - (left * TRIP - saved), 8 * TRIP)


def _advantage(lead: i64) -> float:
    return float(odds.wins(lead) - odds.wins(-lead)) / odds.OUTCOMES


def _chance_to_reach(state: State, piece: Piece, rival: Piece) -> float:
    """That `piece` can challenge `rival` in its owner's next turn."""
    rules = state.rules
    if missed_turns(state, piece) > 0 or rival.down > 1 or duels.outclasses(rules, rival, piece):
        return 0.0
    reach = 1 if duels.outclasses(rules, piece, rival) else duels.reach(rules, piece)
    steps = max(0, state.distance(piece, rival.square) - reach)
    return float(_ROLLS_REACHING[steps]) / 36.0 if steps < len(_ROLLS_REACHING) else 0.0


def _fights(state: State, seat: Seat, inputs: Inputs) -> None:
    rules = state.rules
    attacks = dangers = loot = at_risk = contact = 0.0
    now = together = 0.0
    worst, best = 1.0, -1.0
    pairs: i64 = 0
    barred: i64 = 0
    sheltered: i64 = 0
    backed: i64 = 0
    prey: i64 = 24
    hunter: i64 = 24
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square == NONE:
            continue
        attack = danger = 0.0
        safe = True
        for other in range(seat.first, seat.stop):
            if other != number:
                backed += auras.aura_power(state, state.pieces[other], piece)
        for rival in state.pieces:
            if rival.seat == seat.number or rival.square == NONE:
                continue
            if duels.outclasses(rules, piece, rival):
                edge = full = 1.0
            elif duels.outclasses(rules, rival, piece):
                edge = full = -1.0
            else:
                edge = _advantage(odds.backed_lead(state, piece, rival))
                full = _advantage(tactics.lead_in_company(state, piece, rival))
            mine = _chance_to_reach(state, piece, rival)
            theirs = _chance_to_reach(state, rival, piece)
            attack = max(attack, mine * edge)
            danger = max(danger, -theirs * edge)
            loot = max(loot, mine * (1.0 + edge) * float(bags.size(rival.orbs)) / 2.0)
            at_risk = max(at_risk, theirs * (1.0 - edge) * float(bags.size(piece.orbs)) / 2.0)
            contact = max(contact, mine)
            pairs += 1
            now += edge
            together += full
            worst, best = min(worst, full), max(best, full)
            there, back = state.distance(piece, rival.square), state.distance(rival, piece.square)
            barred += 1 if there == FAR else 0
            safe = safe and back == FAR
            if full > 0.0:
                prey = min(prey, there)
            elif full < 0.0:
                hunter = min(hunter, back)
        attacks += attack
        dangers += danger
        sheltered += 1 if safe else 0
    inputs.add(attacks)
    inputs.add(dangers)
    inputs.add(loot)
    inputs.add(at_risk)
    inputs.add(contact)
    inputs.add(now / float(pairs))
    inputs.add(together / float(pairs))
    inputs.add(worst)
    inputs.add(best)
    inputs.share(barred, pairs)
    inputs.share(sheltered, 2)
    inputs.share(backed, 6)
    inputs.share(24 - prey, 24)
    inputs.share(24 - hunter, 24)
