"""A plan is what a turn does, apart from where it leaves the pieces."""

from transmuta.engine import odds, play
from transmuta.engine.actions import CHALLENGE, END, MOVE, TRANSMUTE, Action
from transmuta.engine.state import State


def plan_of(start: State, actions: list[Action]) -> str:
    """The orbs that it takes and where it leaves them, its classes, and its duel with the odds."""
    squares = [piece.square for piece in start.pieces]
    deeds: list[str] = []
    for action in actions:
        if action.kind == MOVE:
            squares[action.actor] = action.aim
        elif action.kind == CHALLENGE:
            state = after(start, actions[:-1])
            piece, rival = state.pieces[action.actor], state.pieces[action.aim]
            deeds.append(f"challenge {action.aim} {odds.backed_chances(state, piece, rival)}")
        elif action.kind == TRANSMUTE:
            deeds.append(f"transmute {action.aim}")
        elif action.kind != END:
            at_altar = start.rules.board.is_altar[squares[action.actor]]
            deeds.append(f"{action.verb} {action.aim} {at_altar and action.verb == 'deposit'}")
    return ";".join(sorted(deeds))


def is_closed(actions: list[Action]) -> bool:
    """By `end` or a challenge. A win cuts a turn short, as may a meeting (6.14)."""
    return actions[-1].kind in (END, CHALLENGE)


def after(start: State, actions: list[Action]) -> State:
    state = start.copy()
    for action in actions:
        play.apply(state, action)
    return state
