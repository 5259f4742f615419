"""Meetings (6.14): a move that ends with a level 1 and a rival level 3 on one square."""

from mypy_extensions import i64

from transmuta.engine import duels, events, final_phase, orbs
from transmuta.engine.names import SQUARES
from transmuta.engine.state import Piece, State


def _rivals_on(state: State, piece: Piece, square: i64) -> list[Piece]:
    return [
        rival
        for rival in state.pieces
        if rival.square == square and rival.seat != piece.seat and rival.active()
    ]


def _winners(state: State, piece: Piece, square: i64) -> list[Piece]:
    rivals = _rivals_on(state, piece, square)
    return [rival for rival in rivals if duels.outclasses(state.rules, rival, piece)]


def _losers(state: State, piece: Piece, square: i64) -> list[Piece]:
    rivals = _rivals_on(state, piece, square)
    return [rival for rival in rivals if duels.outclasses(state.rules, piece, rival)]


def loses_on(state: State, piece: Piece, square: i64) -> bool:
    """Whether `piece` would lose at once by stopping there."""
    return state.rules.outclass_on_meeting and len(_winners(state, piece, square)) > 0


def wins_on(state: State, piece: Piece, square: i64) -> bool:
    """Whether a rival would lose at once if `piece` stopped there."""
    return state.rules.outclass_on_meeting and len(_losers(state, piece, square)) > 0


def happens_on(state: State, piece: Piece, square: i64) -> bool:
    return loses_on(state, piece, square) or wins_on(state, piece, square)


def last_safe(state: State, piece: Piece, goal: i64) -> i64:
    """As near to `goal` as the steps left can take the piece without its losing there."""
    routes, steps = state.seats[piece.seat].routes, state.steps
    square = routes.toward(piece.square, goal, steps)
    while steps > 0 and loses_on(state, piece, square):
        steps -= 1
        square = routes.toward(piece.square, goal, steps)
    return square


def meet(state: State, piece: Piece) -> None:
    """Settles the meeting that `happens_on` the square where `piece` has stopped."""
    winners = _winners(state, piece, piece.square)
    winner = winners[0] if winners else piece
    losers = [piece] if winners else _losers(state, piece, piece.square)
    for loser in losers:
        if state.events is not None:
            state.events.append(events.Met(loser.name(), winner.name(), SQUARES[loser.square]))
        orbs.destroy_all(state, loser)
        if not state.lethal:
            duels.put_down(state, loser)
    if state.lethal:
        final_phase.kill(state, losers)
