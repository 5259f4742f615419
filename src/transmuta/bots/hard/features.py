"""What the learned evaluation sees of one player, at the start of a turn.

Distances and prices are given as work left, and duels as odds, so that one set of weights serves
any board and rules. The weights depend on the order of the inputs.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.hard.duel_features import describe_duels
from transmuta.bots.hard.inputs import Inputs
from transmuta.bots.hard.strike_features import describe_strikes
from transmuta.bots.planning import tactics
from transmuta.bots.planning.errands import turns_until_full
from transmuta.bots.planning.needs import price_of
from transmuta.bots.planning.trips import (
    Trips,
    missed_turns,
    orbs_at_hand,
    orbs_to_lethal,
    price_so_far,
    steps_to_open,
)
from transmuta.engine import bags, gates, odds, orbs
from transmuta.engine.classes import (
    BEARER,
    BOUGHT,
    CLASSES,
    QUEEN,
    SACRIFICE,
    is_top,
    upgrade_of,
)
from transmuta.engine.names import MOST_STEPS, NONE, RING
from transmuta.engine.routes import FAR
from transmuta.engine.state import Seat, State
from transmuta.engine.transmutation import can_become

# The steps past which a trip counts as not begun.
TRIP: Final = 26


def describe(state: State, seat: Seat, inputs: Inputs) -> None:
    inputs.flag(state.remaining == 3)
    inputs.flag(seat.number == state.current)
    inputs.flag(seat.number == (state.current + 1) % state.players)
    _pieces(state, seat, inputs)
    _altar_work(state, seat, inputs)
    _gate_work(state, seat, inputs)
    describe_duels(state, seat, inputs)
    describe_strikes(state, seat, inputs)
    _supply(state, seat, inputs)


def _pieces(state: State, seat: Seat, inputs: Inputs) -> None:
    rules = state.rules
    kinds: i64 = 0  # four bits for the count of each class
    present: i64 = 0
    missed: i64 = 0
    idle: i64 = 99
    weak: i64 = 0
    tied: i64 = 0
    points: i64 = 0
    inside: i64 = 0
    spent: i64 = 0
    comeback = produce = 0.0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square == NONE:
            comeback += float(piece.count + 1) / float(rules.comeback)
            continue
        present += 1
        inside += 1 if piece.square >= RING else 0
        spent += 1 if piece.transmutations == 0 and not is_top(piece.kind) else 0
        kinds += 1 << (4 * piece.kind)
        missed += missed_turns(state, piece)
        idle = min(idle, missed_turns(state, piece))
        weak += 1 if piece.weakened or (piece.down > 0 and is_top(piece.kind)) else 0
        tied += 0 if piece.tied_to == NONE else 1
        points = max(points, tactics.company(state, piece))
        if piece.kind == SACRIFICE and piece.down == 0:
            produce += float(piece.count + 1) / float(rules.sacrifice_wait)
        elif piece.kind == QUEEN:
            produce += float(piece.count + 1) / float(3 * rules.queen_every)
    for kind in range(i64(len(CLASSES))):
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
    inputs.share(inside, 2)
    inputs.share(spent, 2)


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
    for kind in BOUGHT:
        inputs.add(_readiness(state, seat, trips, kind))
    inputs.share(trips.head_start(2), 2 * TRIP)


def _readiness(state: State, seat: Seat, trips: Trips, kind: i64) -> float:
    """0 if no piece can become `kind`; rising to 1 when one is about to."""
    walk: i64 = FAR
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE and can_become(state.rules, piece, kind):
            altar = seat.routes.nearest_altar(piece.square)
            # A change of class throws the first price away.
            waste = TRIP if not is_top(kind) and piece.kind != BEARER else 0
            walk = min(walk, state.distance(piece, altar) + missed_turns(state, piece) * 2 + waste)
    if walk == FAR:
        return 0.0
    work: i64 = 0
    if is_top(kind):
        missing = max(0, state.rules.upgrade_price - bags.size(seat.offering))
        stored = min(max(0, missing - 1), bags.size(seat.store))
        missing -= stored
        work = missing * TRIP - trips.head_start(missing)
    else:
        lacking = bags.lacking(seat.offering, price_of(kind, seat.offering, 0, 0))
        missing = bags.size(lacking)
        for colour in range(i64(3)):
            if bags.count(lacking, colour):
                work += trips.soonest(colour) + TRIP * (bags.count(lacking, colour) - 1)
    total = float(max(0, work) + 6 * missing) + float(walk) / float(1 + missing)
    return max(0.05, 1.0 - total / 100.0)


def _gate_work(state: State, seat: Seat, inputs: Inputs) -> None:
    owed, left = gates.owed(state.rules, seat), orbs_to_lethal(state, seat)
    soonest = left
    for other in state.seats:
        if not other.out:
            soonest = min(soonest, orbs_to_lethal(state, other))
    saved: i64 = 0
    colours: i64 = 0  # the steps saved on the soonest orb of each colour that gate 1 lacks
    if owed:
        trips = Trips(state, seat, gates.next_foot(seat), TRIP)
        saved = trips.head_start(owed)
        for colour in range(i64(3)):
            if seat.gates == 0 and gates.owed_in(state.rules, seat, colour):
                colours += TRIP - trips.soonest(colour)
    inputs.flag(seat.gates >= 1)
    inputs.flag(seat.gates == 2)
    inputs.share(owed, 9)
    inputs.share(20 - left, 20)
    inputs.share(4 - left, 4)
    inputs.share(20 - soonest, 20)
    inputs.share(6 - soonest, 6)
    inputs.share(saved, 2 * TRIP)
    inputs.share(8 * TRIP - (left * TRIP - saved), 8 * TRIP)
    inputs.share(colours, 3 * TRIP)
    inputs.share(3 - owed if owed else 0, 2)
    inputs.share(TRIP - (owed * TRIP - saved) if owed else 0, TRIP)
    inputs.share(orbs_at_hand(state, seat), 3)
    inputs.add(odds.chance_of_steps(steps_to_open(state, seat)))


def _supply(state: State, seat: Seat, inputs: Inputs) -> None:
    """The orbs that are still to be found, and how near the pieces are to springs and altars."""
    rules = state.rules
    wanted = -bags.size(seat.offering)
    takes = rises = 0.0
    nearness: i64 = 0
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square == NONE:
            continue
        wanted += 2 + rules.upgrade_price - price_so_far(rules, piece.kind)
        if missed_turns(state, piece) > 0:
            continue
        distances = seat.routes.row(piece.square)
        if orbs.has_room(rules, piece):
            walk: i64 = TRIP
            for spring in range(i64(len(state.springs))):
                if turns_until_full(state, seat, spring) == 0:
                    walk = min(walk, distances[rules.spring_squares[spring]])
            takes += odds.chance_of_steps(walk)
            nearness += max(0, MOST_STEPS - walk)
        price = 2 if piece.kind == BEARER else rules.upgrade_price
        rising = piece.kind == BEARER or upgrade_of(piece.kind) != NONE
        if rising and bags.size(seat.offering + seat.store + piece.orbs) >= price:
            altar = seat.routes.nearest_altar(piece.square)
            rises = max(rises, odds.chance_of_steps(distances[altar]))
    scarcest: i64 = 0
    for colour in range(i64(3)):
        if seat.gates == 0:
            lacking = gates.owed_in(rules, seat, colour) - bags.count(seat.store, colour)
            scarcest = max(scarcest, lacking)
    inputs.add(takes / 2.0)
    inputs.share(nearness, 2 * MOST_STEPS)
    inputs.add(rises)
    inputs.share(wanted, 10)
    inputs.share(wanted + orbs_to_lethal(state, seat) - bags.size(seat.store), 26)
    inputs.share(scarcest, 3)
