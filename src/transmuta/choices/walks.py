"""Walks, and the choices that begin with one."""

from functools import lru_cache

from mypy_extensions import i64

from transmuta.choices.shapes import (
    Choice,
)
from transmuta.engine import actions, meetings
from transmuta.engine.names import SQUARES
from transmuta.engine.routes import FAR, Routes
from transmuta.engine.state import Piece, Seat, State


@lru_cache(maxsize=1024)
def ways_from(routes: Routes, start: int) -> dict[str, str]:
    """Each square that can be walked to, with the one before it. Shared: don't change it."""
    ways = {SQUARES[start]: ""}
    for square, distance in enumerate(routes.row(start)):
        if 0 < distance < FAR:
            ways[SQUARES[square]] = SQUARES[routes.path(start, square)[-2]]
    return ways


def pieces_of(state: State, seat: Seat) -> list[Piece]:
    return [state.pieces[number] for number in range(seat.first, seat.stop)]


def errand(state: State, piece: Piece, kind: str, square: i64, then: list[str]) -> Choice:
    """Walks to `square` and plays `then`; or, if it is `far`, walks as far as it safely can."""
    routes = state.seats[piece.seat].routes
    cost = routes.distance(piece.square, square)
    stop = meetings.last_safe(state, piece, square)
    far = stop != square
    plays = [actions.move(piece.number, stop).text] if stop != piece.square else []
    # A meeting may put a player out, and then nothing more can be played (6.14).
    if not far and not (cost and meetings.wins_on(state, piece, square)):
        plays += then
    return {
        "kind": kind,
        "piece": piece.name(),
        "square": SQUARES[square],
        "cost": cost,
        "far": far,
        "actions": plays,
    }
