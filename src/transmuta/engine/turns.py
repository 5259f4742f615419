"""The order of play (section 2)."""

from mypy_extensions import i64

from transmuta.engine import actions, duels, events, final_phase, orbs, producers
from transmuta.engine.classes import QUEEN, SACRIFICE, is_top
from transmuta.engine.names import NONE
from transmuta.engine.state import ACTING, RECRUITING, REMATCHES, ROLLING, Piece, Seat, State


def roll(state: State, one: i64, other: i64) -> None:
    state.roll = actions.roll_number(one, other)
    state.steps = one + other
    state.phase = state.stage = ACTING
    if state.events is not None:
        state.events.append(events.Rolled(state.current + 1, [one, other]))


def can_end(state: State) -> bool:  # 2.6
    return (
        state.moved or state.roll == NONE or not state.has_active_piece(state.seats[state.current])
    )


def goes_on(state: State, before: State) -> bool:
    """Whether the player who was acting still is, with no other decision in between."""
    return state.phase == ACTING and state.turn == before.turn


def end_turn(state: State) -> None:
    seat = state.seats[state.current]
    seat.idle += 1 if state.lethal else 0
    for number in range(seat.first, seat.stop):
        state.pieces[number].challenged = False
    if state.events is not None:
        state.events.append(events.TurnEnded(state.current + 1))
    while True:
        orbs.refill_springs(state)
        state.turn += 1
        state.current = state.current + 1 if state.current + 1 < state.players else 0
        seat = state.seats[state.current]
        if not seat.out:  # 8.4
            break
    _start_turn(state, seat)


def _start_turn(state: State, seat: Seat) -> None:  # 2.3
    state.roll = NONE
    state.steps = 0
    state.moved = False
    state.stage = REMATCHES
    state.next_rematch = seat.first
    if state.events is not None:
        state.events.append(events.TurnStarted(seat.number + 1, state.round()))
    for number in range(seat.first, seat.stop):
        _count_turn(state, state.pieces[number])
    _lead_to_roll(state, seat)


def next_turn_of(state: State, seat: i64) -> State:
    """A copy at the next roll of a player who is in, or at their next turn that has none.

    Timers run, but nobody acts, and a duel that is due or under way is called off.
    """
    later = state.copy()
    for each in later.seats:
        each.recruiting = False
    if later.current != seat or later.stage == ACTING:
        later.duel = None
        end_turn(later)
    while later.current != seat:
        end_turn(later)
    while later.stage == REMATCHES:
        _lead_to_roll(later, later.seats[seat])
    later.duel = None
    later.phase = later.stage
    later.to_act = seat
    return later


def _count_turn(state: State, piece: Piece) -> None:
    if piece.square == NONE:
        final_phase.count_comeback(state, piece)
        return
    if piece.kind == QUEEN:
        producers.count_queen(state, piece)
    if piece.down > 0:
        piece.down -= 1
        if piece.down == 0:
            # Only a defeat puts a level 3 down (6.10).
            piece.weakened = is_top(piece.kind)
            if state.events is not None:
                state.events.append(events.StoodUp(piece.name(), piece.weakened))
    elif piece.tied_to != NONE:
        pass
    elif piece.weakened:
        piece.weakened = False
        if state.events is not None:
            state.events.append(events.Recovered(piece.name()))
    elif piece.kind == SACRIFICE:
        producers.count_sacrifice(state, piece)


def _lead_to_roll(state: State, seat: Seat) -> None:
    """Starts the next rematch that is owed; with none left, calls for the roll."""
    while state.next_rematch < seat.stop:
        piece = state.pieces[state.next_rematch]
        state.next_rematch += 1
        if piece.owes_rematch:
            duels.rematch(state, piece)
            return
    state.to_act = seat.number
    if state.has_active_piece(seat):
        state.phase = state.stage = ROLLING
        return
    state.phase = state.stage = ACTING
    if state.events is not None:
        state.events.append(events.NoRoll(seat.number + 1))


def go_on(state: State) -> None:
    """Takes the turn up again after a duel, a recruit or a resignation."""
    for other in state.seats:
        if other.recruiting:  # 8.5
            state.phase = RECRUITING
            state.to_act = other.number
            return
    seat = state.seats[state.current]
    if seat.out:  # 8.4
        end_turn(state)
    elif state.stage == REMATCHES:
        _lead_to_roll(state, seat)
    else:
        state.phase = state.stage
        state.to_act = seat.number
