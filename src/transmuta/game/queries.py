"""Questions about a state, asked and answered in the notation's names."""

from typing import NamedTuple

from transmuta.engine import odds
from transmuta.engine.checks import spelt
from transmuta.engine.names import NONE, PIECES, SQUARE_NUMBERS
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, State


class DuelOdds(NamedTuple):
    """The challenger's chances, which add up to 1."""

    win: float
    tie: float
    lose: float


def distance(state: State, start: str, end: str, player: int | None) -> int | None:
    if player is None:
        player = (state.current if state.to_act == NONE else state.to_act) + 1
    if not 1 <= player <= state.players:
        raise ValueError(f"players are numbered from 1 to {state.players}, not {player}")
    steps: int = state.seats[player - 1].routes.distance(_square(state, start), _square(state, end))
    return None if steps == FAR else steps


def duel_odds(state: State, challenger: str, defender: str) -> DuelOdds:
    piece, rival = _piece(state, challenger), _piece(state, defender)
    if piece.seat == rival.seat:
        raise ValueError(f"{piece.name()} and {rival.name()} belong to one player, and can't duel")
    win, tie, lose = odds.backed_chances(state, piece, rival)
    return DuelOdds(win / odds.OUTCOMES, tie / odds.OUTCOMES, lose / odds.OUTCOMES)


def _square(state: State, name: str) -> int:
    square = SQUARE_NUMBERS.get(name)
    if square is None:
        square = SQUARE_NUMBERS.get(name.strip().upper())
    if square is None or not state.rules.board.has(square):
        raise ValueError(f"this board has no square {spelt(name)}")
    return square


def _piece(state: State, name: str) -> Piece:
    known = PIECES[: len(state.pieces)]
    if name.strip().lower() not in known:
        raise ValueError(f"this game has no piece {spelt(name)}")
    piece = state.pieces[known.index(name.strip().lower())]
    if piece.square == NONE:
        raise ValueError(f"{piece.name()} is not on the board")
    return piece
