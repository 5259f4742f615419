"""Where each piece could challenge on its next turn, and where its aura reaches."""

from transmuta.choices.shapes import Ranges
from transmuta.engine import auras, danger, odds
from transmuta.engine.names import NONE, SQUARES
from transmuta.engine.state import Piece, State
from transmuta.game import Game, state_of

USUAL_ROLL = 7


def ranges(game: Game) -> dict[str, Ranges]:
    """For each piece on the board.

    The chances are those of `Game.challenge_chance`, but that a tied piece whose rematch comes
    first is taken to survive it.
    """
    state = state_of(game)
    return {piece.name(): _ranges(state, piece) for piece in state.pieces if piece.square != NONE}


def _ranges(state: State, piece: Piece) -> Ranges:
    return {
        "roll": USUAL_ROLL,
        "threat": [SQUARES[at] for at in danger.squares_in_reach(state, piece, USUAL_ROLL)],
        "chances": {
            rival.name(): odds.chance_of_steps(danger.steps_to_challenge(state, piece, rival))
            for rival in state.pieces
            if rival.seat != piece.seat and rival.square != NONE
        },
        "aura": [
            SQUARES[square]
            for square in state.rules.board.squares()
            if auras.aura_power(state, piece, Piece(NONE, piece.seat, square, 0))
        ],
    }
