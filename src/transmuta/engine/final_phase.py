"""Removal, comebacks, being out and recruits (section 8), and resigning (9.1)."""

from mypy_extensions import i64

from transmuta.engine import actions, events, gates, moves, orbs
from transmuta.engine.actions import Action
from transmuta.engine.classes import BEARER, CLASSES, LEVEL_2, level_of
from transmuta.engine.names import NONE, SQUARES
from transmuta.engine.refusals import refuse
from transmuta.engine.state import ACTING, ROLLING, Piece, Seat, State


def kill(state: State, losers: list[Piece]) -> None:
    """Removes beaten pieces, all together. An owner with none left is then out (8.4)."""
    for piece in losers:
        _remove(state, piece)
    for piece in losers:
        if is_last(state, piece) and not state.seats[piece.seat].out:
            _put_out(state, state.seats[piece.seat], False)
    if state.remaining == 1 and state.events is not None:
        for last in state.seats:
            if not last.out:
                state.events.append(events.GateOpened(last.number + 1, 3))


def is_last(state: State, piece: Piece) -> bool:
    """Whether its owner has no other piece on the board."""
    seat = state.seats[piece.seat]
    for number in range(seat.first, seat.stop):
        if number != piece.number and state.pieces[number].square != NONE:
            return False
    return True


def _remove(state: State, piece: Piece) -> None:  # 8.2
    orbs.return_all(state, piece)
    piece.square = piece.tied_to = NONE
    piece.kind = BEARER
    piece.transmutations = state.rules.transmutations
    piece.down = piece.count = 0
    piece.owes_rematch = piece.weakened = piece.challenged = False
    if state.events is not None:
        state.events.append(events.Removed(piece.name()))


def count_comeback(state: State, piece: Piece) -> None:  # 8.3
    piece.count += 1
    if piece.count < state.rules.comeback:
        return
    piece.count = 0
    piece.square = state.seats[piece.seat].places.home
    if state.events is not None:
        state.events.append(events.CameBack(piece.name(), SQUARES[piece.square]))


def _put_out(state: State, seat: Seat, resigned: bool) -> None:
    seat.out = True
    state.remaining -= 1
    gates.update_routes(state)
    if state.events is not None:
        state.events.append(events.PlayerOut(seat.number + 1, resigned))
    for other in state.seats:  # 8.5
        other.recruiting = state.remaining == 2 and state.lethal and not other.out


def legal_recruits(state: State) -> list[Action]:
    return [actions.recruit(kind) for kind in LEVEL_2 if state.rules.allowed[kind]]


def check_recruit(state: State, kind: i64) -> None:
    if level_of(kind) != 2:
        raise refuse("recruit_level")
    if not state.rules.allowed[kind]:
        raise refuse("class_banned", piece_class=CLASSES[kind])


def recruit(state: State, kind: i64) -> None:  # 8.5
    seat = state.seats[state.to_act]
    piece = state.pieces[seat.stop]
    piece.kind = kind
    piece.square = seat.places.outer_altar
    seat.stop += 1
    seat.recruiting = False
    if state.events is not None:
        state.events.append(events.Recruited(piece.name(), CLASSES[kind], SQUARES[piece.square]))


def check_resign(state: State, number: i64) -> None:
    if number >= state.players:
        raise refuse("no_such_player", player=number + 1)
    if state.seats[number].out:
        raise refuse("already_out", player=number + 1)
    if state.remaining == 1:
        raise refuse("resign_alone")
    if state.phase != ROLLING and state.phase != ACTING:
        raise refuse("resign_later")


def resign(state: State, seat: Seat) -> None:  # 9.1
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.tied_to != NONE:
            _free(state, state.pieces[piece.tied_to])
        if piece.square != NONE:
            _remove(state, piece)
    _put_out(state, seat, True)
    if state.remaining == 1:
        for last in state.seats:
            if not last.out:
                moves.win(state, last.number)


def _free(state: State, piece: Piece) -> None:
    piece.tied_to = NONE
    piece.owes_rematch = False
    if state.events is not None:
        state.events.append(events.Freed(piece.name()))
