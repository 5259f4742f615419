"""In a slow game, a decision in someone else's turn follows what its player chose beforehand."""

from transmuta.app.protocol.messages import AdvanceChoices
from transmuta.bots.ladder import built_in
from transmuta.choices.automatic import best_aura, margin_after
from transmuta.engine.actions import Action
from transmuta.engine.state import GIVING_AURA, STEALING
from transmuta.game import Game, state_of


def chosen_beforehand(game: Game, choices: AdvanceChoices) -> Action:
    """A choice that can't be had, and "auto", give way to what `medium` would do."""
    state, legal = state_of(game), game.legal_actions()
    if state.phase == GIVING_AURA:
        duel, best = state.fight(), best_aura(state)
        if best is not None and choices.own_aura == "help":
            return best
        if best is None and choices.others_aura != "pass":
            helps_first = (choices.others_aura == "challenger") == (duel.challenger == duel.first)
            return max(
                legal, key=lambda aura: margin_after(duel, aura) * (1 if helps_first else -1)
            )
        return next(aura for aura in legal if aura.target is None)
    if state.phase == STEALING:
        wanted = [action for action in legal if action.colour == choices.steal]
    else:
        wanted = [action for action in legal if action.piece_class == choices.recruit]
    return wanted[0] if wanted else built_in("medium", 0).decide(state)
