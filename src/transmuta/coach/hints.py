"""The best way to play the decision at hand."""

from typing import TypedDict

from transmuta.bots.hard.bot import Hard
from transmuta.coach.chances import Forecaster
from transmuta.coach.judging import after, is_complete
from transmuta.coach.reasons import Reason, reason_for
from transmuta.engine import play
from transmuta.engine.actions import Action
from transmuta.engine.state import OVER, State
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


def advised(start: State) -> list[Action]:
    """What `hard` plays, up to the point at which a turn is judged."""
    bot, state, actions = Hard(0), start.copy(), list[Action]()
    while not actions or not is_complete(start, state, actions[-1]):
        actions.append(bot.decide(state))
        play.apply(state, actions[-1])
    return actions


def hint(game: Game) -> Hint:
    """The rest of the turn up to `end` or a challenge; or else the one aura, steal or recruit."""
    start = state_of(game)
    if start.phase == OVER or start.needs_roll():
        raise ValueError("there is no decision to hint at")
    actions = advised(start)
    texts = [action.text for action in actions]
    return {
        "player": start.to_act + 1,
        "actions": texts,
        "events": events_of(game, texts),
        "reason": reason_for(start, actions),
        "chance": Forecaster().chances(after(start, actions))[start.to_act],
    }
