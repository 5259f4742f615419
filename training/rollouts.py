"""What a turn is really worth: the games won when a shallow `hard` plays on, less their luck."""

from statistics import fmean

from training.luck import Luck
from transmuta.bots.chance import SeatDice
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.plans import after
from transmuta.engine import play
from transmuta.engine.actions import Action
from transmuta.engine.state import DUEL_ROLLING, State

NODES = 60
# After so many rounds more, the network's word is taken.
ROUNDS = 25
# The fewest with which the search sees a challenge.
_NODES_FOR_LUCK = 10


def played_out(start: State, turn: list[Action], games: int, rounds: int = ROUNDS) -> float:
    """The chooser's chance. Any two turns from one start meet the same dice."""
    seeds = (f"rollout/{number}" for number in range(games))
    return fmean(_result(after(start, turn), start.to_act, seed, rounds) for seed in seeds)


def _result(state: State, seat: int, seed: str, rounds: int) -> float:
    bot, dice, luck = Hard(0, NODES), SeatDice(seed), Luck(seat, _NODES_FOR_LUCK)
    last = state.round() + rounds
    while state.remaining > 1 and (state.round() < last or state.duel is not None):
        if not state.needs_roll():
            play.apply(state, bot.decide(state))
            continue
        roll = dice.roll(state)
        # Other rolls are many, and matter little.
        if state.lethal or state.phase == DUEL_ROLLING:
            luck.note(state, roll)
        play.apply(state, roll)
    return luck.chance(state) - luck.total
