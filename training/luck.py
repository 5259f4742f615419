"""How much of a result the dice gave, as GNU Backgammon reckons it.

The network says how good a roll was, beside the average of all that it could have been. Whatever it
says, that is 0 on average. So a result less its luck is a steadier estimate of the same chance, and
isn't pulled toward the network's opinion.
"""

from transmuta.bots.hard.network import Network
from transmuta.bots.hard.plans import after
from transmuta.bots.hard.search import Search
from transmuta.engine import actions, odds
from transmuta.engine.actions import Action
from transmuta.engine.names import NONE
from transmuta.engine.state import ROLLING, State


class Luck:
    """One seat's. Each turn that might have been is searched with `nodes`."""

    def __init__(self, seat: int, nodes: int) -> None:
        self.total = 0.0
        self._seat, self._nodes, self._search = seat, nodes, Search(Network())

    def chance(self, state: State) -> float:
        return self._search.outlook(state.copy(), state.current, self._nodes).chances[self._seat]

    def note(self, state: State, roll: Action) -> None:
        """Before `roll` is played."""
        total = int(roll.aim + roll.value)
        if state.remaining == 1:
            return
        if state.phase == ROLLING:
            chances = {n: self.chance(after(state, [actions.roll_of(n)])) for n in range(2, 13)}
            usual = sum(chance * (6 - abs(n - 7)) / 36 for n, chance in chances.items())
            self.total += chances[total] - usual
        elif (first := state.fight().first_roll) != NONE:
            self._note_duel(state, sum(actions.dice_of(first) or ()) - total)

    def _note_duel(self, state: State, ahead: int) -> None:
        """Each side's auras are counted in."""
        duel = state.fight()
        lead = odds.backed_lead(state, state.pieces[duel.challenger], state.pieces[duel.defender()])
        lead = lead if duel.challenger == duel.first else -lead
        chances = [self.chance(odds.settled(state, margin)) for margin in (1, 0, -1)]
        usual = sum(ways * each for ways, each in zip(odds.chances(lead), chances, strict=True))
        margin = int(lead) + ahead
        self.total += chances[0 if margin > 0 else 2 if margin else 1] - usual / odds.OUTCOMES
