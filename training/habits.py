"""Ways to spend a turn that the search wouldn't choose, so that it learns what follows them."""

import random
from collections.abc import Callable

from transmuta.bots.hard.stages import Stages, active_pieces
from transmuta.engine import actions, odds, play
from transmuta.engine.actions import CHALLENGE, END_TURN, MOVE, Action
from transmuta.engine.names import NONE
from transmuta.engine.state import State

# From a state that has just rolled, the actions up to the turn's end or its first challenge.
Habit = Callable[[State, random.Random], list[Action]]


def _moves(state: State) -> list[Action]:
    return [action for action in play.legal_actions(state) if action.kind == MOVE]


def stroll(state: State, luck: random.Random) -> list[Action]:
    return [luck.choice(_moves(state)), END_TURN]


def wait(state: State, luck: random.Random) -> list[Action]:
    """A step there and back."""
    seat = state.seats[state.current]
    piece = luck.choice(active_pieces(state, seat))
    step = luck.choice(seat.routes.moves(piece.number, piece.square, 1))
    return [step, actions.move(piece.number, piece.square), END_TURN]


def flee(state: State, luck: random.Random) -> list[Action]:
    rivals = [each for each in state.pieces if each.seat != state.current and each.square != NONE]

    def gained(move: Action) -> float:
        then, now = (
            min(state.distance(rival, square) for rival in rivals)
            for square in (move.aim, state.pieces[move.actor].square)
        )
        return int(min(then, 20) - min(now, 20)) + luck.random()

    return [max(_moves(state), key=gained), END_TURN]


def ambush(state: State, luck: random.Random) -> list[Action]:
    """It waits, until this roll brings it a duel that is in its favour."""
    for stage in Stages(state).found:
        if stage[-1].kind == CHALLENGE:
            there = state.copy()
            for action in stage[:-1]:
                play.apply(there, action)
            piece, rival = there.pieces[stage[-1].actor], there.pieces[stage[-1].aim]
            won, _, lost = odds.backed_chances(there, piece, rival)
            if won > lost:
                return stage
    return wait(state, luck)


HABITS: list[Habit] = [wait, flee, ambush]
