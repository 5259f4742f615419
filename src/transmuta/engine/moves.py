"""Moving (2.4), and the step that wins (4.5)."""

from mypy_extensions import i64

from transmuta.engine import events
from transmuta.engine.names import CENTRE, NONE, SQUARES
from transmuta.engine.refusals import refuse
from transmuta.engine.routes import FAR
from transmuta.engine.state import OVER, Piece, State


def check_active(piece: Piece) -> None:  # 2.2
    if piece.square == NONE:
        raise refuse("off_board", piece=piece.name())
    if piece.down > 0:
        raise refuse("piece_down", piece=piece.name())
    if piece.tied_to != NONE:
        raise refuse("piece_tied", piece=piece.name())


def check_move(state: State, piece: Piece, square: i64) -> None:
    distance = state.distance(piece, square)
    if 0 < distance <= state.steps:
        return
    name, there = piece.name(), SQUARES[square]
    if not state.rules.board.has(square):
        raise refuse("no_such_square", square=there)
    if distance == 0:
        raise refuse("already_there", piece=name, square=there)
    if distance == FAR:
        raise refuse("gate_closed", piece=name, square=there)
    if state.steps == 0:
        raise refuse("no_steps")
    raise refuse("too_far", piece=name, square=there, distance=distance, steps=state.steps)


def move(state: State, piece: Piece, square: i64) -> None:
    routes = state.seats[piece.seat].routes
    if state.events is not None:
        path = [SQUARES[step] for step in routes.path(piece.square, square)]
        state.events.append(events.Moved(piece.name(), path))
    state.steps -= routes.distance(piece.square, square)
    state.moved = True
    piece.square = square
    if square == CENTRE:
        win(state, piece.seat)


def win(state: State, seat: i64) -> None:
    state.winner = seat
    state.phase = OVER
    state.to_act = NONE
    if state.events is not None:
        state.events.append(events.Won(seat + 1))
