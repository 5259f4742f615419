"""The decisions that break into a turn: an aura, a steal, a recruit."""

from transmuta.choices.automatic import best_aura, margin_after
from transmuta.choices.shapes import Choice
from transmuta.engine import auras, play
from transmuta.engine.actions import Action
from transmuta.engine.classes import CLASSES
from transmuta.engine.names import COLOURS, NONE, PIECES
from transmuta.engine.state import GIVING_AURA, STEALING, State


def interruption(state: State) -> list[Choice]:
    legal = play.legal_actions(state)
    if state.phase == GIVING_AURA:
        best = best_aura(state)
        offered = _one_for_each_outcome(state, legal, best)
        choices = [_aura(state, aura) for aura in offered]
        choices += [{**_aura(state, aura), "minor": True} for aura in legal if aura not in offered]
        return choices
    if state.phase == STEALING:
        steals = [_decision(steal) for steal in legal]
        for choice, steal in zip(steals, legal, strict=True):
            choice["colour"] = COLOURS[steal.aim]
        return steals
    recruits = [_decision(recruit) for recruit in legal]
    for choice, recruit in zip(recruits, legal, strict=True):
        choice["piece_class"] = CLASSES[recruit.aim]
    return recruits


def _one_for_each_outcome(state: State, legal: list[Action], best: Action | None) -> list[Action]:
    """The best for its giver first. Where a pass does as well as any aura, it is the pass."""
    duel = state.fight()
    side = 1 if best is None or state.pieces[duel.first].seat == state.to_act else -1
    offered: list[Action] = []
    for outcome in (side, 0, -side):
        fitting = [aura for aura in legal if _sign(margin_after(duel, aura)) == outcome]
        passes = [aura for aura in fitting if aura.aim == NONE]
        if best is not None and best in fitting:
            offered.append(best)
        elif passes and (best or _is_last_word(state)):
            offered += passes
        elif fitting:
            offered.append(
                max(fitting, key=lambda aura: (abs(margin_after(duel, aura)), aura.value))
            )
    return offered


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _is_last_word(state: State) -> bool:
    return bool(auras.next_giver(state, state.fight().copy()) == NONE)


def _decision(action: Action) -> Choice:
    actions = [action.text]
    return {
        "kind": action.verb,
        "actions": actions,
        "piece": "",
        "square": "",
        "cost": 0,
        "far": False,
    }


def _aura(state: State, aura: Action) -> Choice:
    duel, choice = state.fight(), _decision(aura)
    margin = margin_after(duel, aura)
    choice["piece"], choice["points"] = PIECES[duel.giver], aura.value
    choice["final"] = _is_last_word(state)
    choice["leader"] = PIECES[duel.first if margin > 0 else duel.second] if margin else None
    if aura.aim != NONE:
        choice["target"] = PIECES[aura.aim]
    return choice
