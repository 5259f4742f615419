"""The best way to play the decision at hand."""

from typing import TypedDict

from transmuta.bots.hard.bot import Hard
from transmuta.coach.chances import Forecaster
from transmuta.coach.reasons import Reason, reason_for
from transmuta.engine import play
from transmuta.engine.actions import CHALLENGE, END
from transmuta.engine.state import ACTING, OVER
from transmuta.game import Game, state_of
from transmuta.replay.frames import events_of
from transmuta.replay.shapes import EventData


class Hint(TypedDict):
    """`chance` is the player's, once these actions are played."""

    player: int
    actions: list[str]
    events: list[EventData]
    reason: Reason
    chance: float


def hint(game: Game) -> Hint:
    """The rest of the turn up to `end` or a challenge; or else the one aura, steal or recruit."""
    start = state_of(game)
    if start.phase == OVER or start.needs_roll():
        raise ValueError("there is no decision to hint at")
    bot = Hard(0)
    state = start.copy()
    actions = []
    while True:
        actions.append(bot.decide(state))
        play.apply(state, actions[-1])
        if start.phase != ACTING or state.phase == OVER or actions[-1].kind in (END, CHALLENGE):
            break
    texts = [action.text for action in actions]
    return {
        "player": start.to_act + 1,
        "actions": texts,
        "events": events_of(game, texts),
        "reason": reason_for(start, actions),
        "chance": Forecaster().chances(state)[start.to_act],
    }
