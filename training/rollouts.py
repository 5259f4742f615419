"""What a turn is really worth: the share of games won when a shallow `hard` plays on from it.

As in GNU Backgammon, the luck of the dice is taken off each result. The network says how lucky a
roll was, beside the average of all that it could have been. Whatever it says, that is 0 on average,
so it makes the estimate steadier without pulling it toward the network's opinion.
"""

from collections.abc import Callable
from statistics import fmean

from transmuta.bots.chance import SeatDice
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.network import Network
from transmuta.bots.hard.plans import after
from transmuta.bots.hard.search import Search
from transmuta.engine import actions, odds, play
from transmuta.engine.actions import Action
from transmuta.engine.names import NONE
from transmuta.engine.state import DUEL_ROLLING, ROLLING, State

NODES = 60
# After so many rounds more, the network's word is taken.
ROUNDS = 40
# The fewest nodes with which the search sees a challenge.
_A_LOOK = 12


def played_out(start: State, turn: list[Action], games: int) -> float:
    """The chooser's chance. Any two turns from one start meet the same dice."""
    return fmean(_result(after(start, turn), start.to_act, f"rollout/{n}") for n in range(games))


def _result(state: State, seat: int, seed: str) -> float:
    bot, search, dice = Hard(0, NODES), Search(Network()), SeatDice(seed)
    last, luck = state.round() + ROUNDS, 0.0

    def look(at: State) -> float:
        return search.outlook(at.copy(), at.current, _A_LOOK).chances[seat]

    while state.remaining > 1 and (state.round() < last or state.duel is not None):
        if state.phase == DUEL_ROLLING and state.fight().first_roll == NONE:
            luck += _fight(state, dice, look)
        elif state.phase == ROLLING and state.lethal:
            looks = {total: look(after(state, [actions.roll_of(total)])) for total in range(2, 13)}
            play.apply(state, dice.roll(state))
            expected = sum(value * (6 - abs(total - 7)) / 36 for total, value in looks.items())
            luck += looks[state.steps] - expected
        else:
            play.apply(state, dice.roll(state) if state.needs_roll() else bot.decide(state))
    return look(state) - luck


def _fight(state: State, dice: SeatDice, look: Callable[[State], float]) -> float:
    """Rolls for a duel, and gives the luck of those dice, with each side's auras counted in."""
    duel = state.fight()
    lead = odds.backed_lead(state, state.pieces[duel.challenger], state.pieces[duel.defender()])
    lead = lead if duel.challenger == duel.first else -lead
    looks = [look(odds.settled(state, margin)) for margin in (1, 0, -1)]
    expected = sum(ways * each for ways, each in zip(odds.chances(lead), looks, strict=True))
    margin = int(lead)
    for side in (1, -1):
        roll = dice.roll(state)
        margin += side * int(roll.aim + roll.value)
        play.apply(state, roll)
    return looks[0 if margin > 0 else 2 if margin else 1] - expected / odds.OUTCOMES
