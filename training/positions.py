"""Moments of seeded games between bots, to mine or to measure."""

import random
from collections.abc import Iterator

from transmuta import Game
from transmuta.bots.chance import Chance
from transmuta.bots.hard.bot import Hard
from transmuta.bots.ladder import built_in
from transmuta.bots.player import Player
from transmuta.coach.adviser import Turn, is_complete
from transmuta.engine import play
from transmuta.engine.state import ACTING, State
from transmuta.game import state_of


def rolled_states(game: Game, seed: str) -> Iterator[State]:
    """Each turn just after its roll, as `medium` and a shallow `hard` play on."""
    luck, dice, state = random.Random(seed), Chance(seed), state_of(game)
    bots = [
        Hard(0, 100) if luck.random() < 0.5 else built_in("medium", f"{seed}/{n}") for n in range(3)
    ]
    while state.remaining > 1 and game.round < 80:
        rolls = game.needs_roll
        game.play(dice.roll() if rolls else bots[state.to_act].decide(state))
        fresh = rolls and state.phase == ACTING and state.steps and not state.moved
        if fresh and state.remaining > 1 and state.has_active_piece(state.seats[state.current]):
            yield state.copy()


def turn_of(bot: Player, start: State) -> Turn:
    state, turn = start.copy(), Turn()
    while not turn or not is_complete(start, state, turn[-1]):
        turn.append(bot.decide(state))
        play.apply(state, turn[-1])
    return turn
