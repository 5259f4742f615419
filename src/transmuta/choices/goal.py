"""What the player is after, or is being asked. It advises nothing."""

from transmuta.choices.shapes import Goal
from transmuta.engine import gates
from transmuta.engine.names import COLOURS, PIECES
from transmuta.engine.state import GIVING_AURA, RECRUITING, STEALING, State


def goal_of(state: State) -> Goal:
    seat = state.seats[state.to_act]
    if state.phase == GIVING_AURA:
        return {"code": "aura", "params": {"piece": PIECES[state.fight().giver]}}
    if state.phase == STEALING:
        return {"code": "steal", "params": {"target": PIECES[state.fight().trailer()]}}
    if state.phase == RECRUITING:
        return {"code": "recruit", "params": {}}
    if state.remaining == 1:
        return {"code": "centre", "params": {}}
    if state.lethal:
        return {"code": "survive", "params": {}}
    if seat.gates:
        return {"code": "second_gate", "params": {"count": gates.owed(state.rules, seat)}}
    owed = [name * gates.owed_in(state.rules, seat, at) for at, name in enumerate(COLOURS)]
    return {"code": "first_gate", "params": {"orbs": "".join(owed)}}
