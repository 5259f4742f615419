"""Gates (section 4), and deposits at them and at altars (3.6, 5.1)."""

from mypy_extensions import i64

from transmuta.engine import actions, bags, events
from transmuta.engine.actions import Action
from transmuta.engine.board import gate_bit
from transmuta.engine.names import COLOURS, NONE
from transmuta.engine.refusals import refuse
from transmuta.engine.rules import Rules
from transmuta.engine.state import Piece, Seat, State


def next_foot(seat: Seat) -> i64:
    """The foot of the gate that `seat` is paying for, or NONE when both are paid."""
    return seat.places.feet[seat.gates] if seat.gates < 2 else NONE


def price(gate: i64, first_gate_each: i64, second_gate: i64) -> i64:  # 4.1, 4.4
    if gate == 3:
        return 0
    return 3 * first_gate_each if gate == 1 else second_gate


def owed(rules: Rules, seat: Seat) -> i64:
    """How many orbs its first closed gate still takes."""
    if seat.gates == 2:
        return 0
    return price(seat.gates + 1, rules.first_gate_each, rules.second_gate) - bags.size(seat.paid)


def owed_in(rules: Rules, seat: Seat, colour: i64) -> i64:
    """How many orbs of one colour its first closed gate could still take (4.1)."""
    if seat.gates == 0:
        return rules.first_gate_each - bags.count(seat.paid, colour)
    return owed(rules, seat)


def add_deposits(state: State, seat: Seat, piece: Piece, found: list[Action]) -> None:
    held = piece.orbs + seat.store
    if held == 0:
        return
    at_gate = piece.square == next_foot(seat)
    if at_gate or state.rules.board.is_altar[piece.square]:
        for colour in range(i64(3)):
            if bags.count(held, colour) and (not at_gate or owed_in(state.rules, seat, colour)):
                found.append(actions.deposit(piece.number, colour))


def check_deposit(state: State, piece: Piece, colour: i64) -> None:
    seat = state.seats[piece.seat]
    at_gate = piece.square == next_foot(seat)
    if not at_gate and not state.rules.board.is_altar[piece.square]:
        raise refuse("nowhere_to_deposit", piece=piece.name())
    if bags.count(piece.orbs + seat.store, colour) == 0:
        raise refuse("no_such_orb", piece=piece.name(), colour=COLOURS[colour])
    if at_gate and owed_in(state.rules, seat, colour) == 0:
        raise refuse("colour_paid", colour=COLOURS[colour])


def deposit(state: State, piece: Piece, colour: i64) -> None:
    seat = state.seats[piece.seat]
    orb = bags.one(colour)
    carried = bags.count(piece.orbs, colour) > 0
    at_gate = piece.square == next_foot(seat)
    if state.events is not None:
        source = "hands" if carried else "store"
        into = f"gate{seat.gates + 1}" if at_gate else "offering"
        state.events.append(events.Deposited(piece.name(), COLOURS[colour], source, into))
    if carried:
        piece.orbs -= orb
    else:
        seat.store -= orb
    if not at_gate:
        seat.offering += orb
        return
    seat.paid += orb
    seat.idle = 0
    if owed(state.rules, seat) == 0:
        _open(state, seat)


def _open(state: State, seat: Seat) -> None:
    seat.gates += 1
    seat.paid = 0
    update_routes(state)
    if state.events is not None:
        state.events.append(events.GateOpened(seat.number + 1, seat.gates))
    if seat.gates == 2 and not state.lethal:  # 8.1
        state.lethal = True
        if state.events is not None:
            state.events.append(events.TurnedLethal())


def last_gate_open(state: State, seat: Seat) -> bool:  # 4.4
    return state.remaining == 1 and not seat.out


def update_routes(state: State) -> None:
    """Gives each seat the routes through the gates that are open to it (4.2-4.4, 4.6)."""
    for walker in state.seats:
        passable: i64 = gate_bit(walker.number, 2) if last_gate_open(state, walker) else 0
        for owner in state.seats:
            if owner is walker or owner.out or state.rules.shared_gates:
                for gate in range(owner.gates):
                    passable |= gate_bit(owner.number, gate)
        walker.routes = state.rules.board.routes(passable)
