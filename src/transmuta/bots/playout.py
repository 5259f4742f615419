"""Whole games played inside compiled code, on a state with no history."""

from mypy_extensions import i64

from transmuta.bots.chance import Chance
from transmuta.bots.player import Player
from transmuta.engine import play
from transmuta.engine.state import OVER, State


def play_out(state: State, players: list[Player], dice: Chance, max_rounds: i64) -> i64:
    """Plays to the end of the game or of round `max_rounds`, and counts the decisions."""
    decisions: i64 = 0
    last_turn = max_rounds * state.players
    while state.phase != OVER and state.turn < last_turn:
        if state.needs_roll():
            play.apply(state, dice.roll())
        else:
            play.apply(state, players[state.to_act].decide(state))
            decisions += 1
    return decisions
