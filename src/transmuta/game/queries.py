"""Questions about a state, asked and answered in the notation's names."""

from typing import NamedTuple

from transmuta.engine import actions, auras, danger, odds, play
from transmuta.engine.actions import Action
from transmuta.engine.checks import spelt
from transmuta.engine.names import NONE, PIECES, SQUARE_NUMBERS
from transmuta.engine.routes import FAR
from transmuta.engine.state import GIVING_AURA, Piece, State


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
    piece, rival = _rivals(state, challenger, defender)
    for each in (piece, rival):
        if each.square == NONE:
            raise ValueError(f"{each.name()} is not on the board")
    win, tie, lose = odds.backed_chances(state, piece, rival)
    return DuelOdds(win / odds.OUTCOMES, tie / odds.OUTCOMES, lose / odds.OUTCOMES)


def challenge_chance(state: State, challenger: str, defender: str) -> float:
    piece, rival = _rivals(state, challenger, defender)
    still = state.copy()
    for each in still.pieces:
        each.owes_rematch = False  # a rematch is another duel, so a tied piece stays tied
    return odds.chance_of_steps(danger.steps_to_challenge(still, piece, rival))


def duel_plays(state: State, challenger: str, defender: str) -> list[tuple[float, list[Action]]]:
    """The chance of a win, a tie and a loss, each with actions that lead to it, if any can."""
    piece, rival = _rivals(state, challenger, defender)
    play.check(state, actions.challenge(piece.number, rival.number))
    lead = odds.backed_lead(state, piece, rival)
    even = max(2, 2 - lead)
    totals = [(12, 2), (even, even + lead), (2, 12)]
    return [
        (chance, _fought(state, piece, rival, own, other) if chance else [])
        for chance, (own, other) in zip(duel_odds(state, challenger, defender), totals, strict=True)
    ]


def _fought(state: State, piece: Piece, rival: Piece, own: int, other: int) -> list[Action]:
    """A duel in which the two roll these totals, and only their owners give auras."""
    played = [actions.challenge(piece.number, rival.number)]
    after = state.copy()
    play.apply(after, played[0])
    duel = after.duel
    while duel is not None and after.duel is duel:
        if after.needs_roll():
            played.append(actions.roll_of(own if after.to_act == piece.seat else other))
        elif after.phase != GIVING_AURA:
            break
        elif after.to_act in (piece.seat, rival.seat):
            friend, foe = (piece, rival) if after.to_act == piece.seat else (rival, piece)
            pieces = after.pieces
            played.append(auras.strongest(after, pieces[friend.number], pieces[foe.number]))
        else:
            played.append(actions.no_aura(duel.giver))
        play.apply(after, played[-1])
    return played


def _square(state: State, name: str) -> int:
    square = SQUARE_NUMBERS.get(name)
    if square is None:
        square = SQUARE_NUMBERS.get(name.strip().upper())
    if square is None or not state.rules.board.has(square):
        raise ValueError(f"this board has no square {spelt(name)}")
    return square


def _rivals(state: State, challenger: str, defender: str) -> tuple[Piece, Piece]:
    piece, rival = _piece(state, challenger), _piece(state, defender)
    if piece.seat == rival.seat:
        raise ValueError(f"{piece.name()} and {rival.name()} belong to one player, and can't duel")
    return piece, rival


def _piece(state: State, name: str) -> Piece:
    known = PIECES[: len(state.pieces)]
    if name.strip().lower() not in known:
        raise ValueError(f"this game has no piece {spelt(name)}")
    return state.pieces[known.index(name.strip().lower())]
