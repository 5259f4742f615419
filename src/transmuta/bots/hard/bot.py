"""`hard`: the search, on the learned evaluation."""

import time
from typing import Final, final

from transmuta.bots.hard.holdouts import is_held_off
from transmuta.bots.hard.lines import Line, fingerprint
from transmuta.bots.hard.network import Layers, Network, share
from transmuta.bots.hard.progress import allowance, impatience, urgency
from transmuta.bots.hard.search import Search
from transmuta.bots.planning.planner import walk_to_centre
from transmuta.bots.player import Player
from transmuta.engine import play
from transmuta.engine.actions import END_TURN, Action
from transmuta.engine.names import NONE
from transmuta.engine.state import ACTING, State

# For a turn, by the players who are still in: with three, each node costs more.
NODES: Final = {2: 2000, 3: 1500}


@final
class Hard(Player):
    """`nodes` sets the budget for a turn. `seconds` also cuts it short, so games may not repeat."""

    def __init__(
        self,
        seed: object = None,
        nodes: int | None = None,
        seconds: float | None = None,
        weights: list[Layers] | None = None,
    ) -> None:
        super().__init__(seed)
        self.nodes: Final = nodes
        self.seconds: Final = seconds
        self.search: Final = Search(Network(weights))
        # The rest of the turn as it was planned, by the fingerprint of the state for each action.
        self._plan: dict[int, Action] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return Hard, (0, self.nodes, self.seconds), {"chance": self.chance, "_plan": self._plan}

    def decide(self, state: State) -> Action:
        search = self.search
        search.deadline = 0.0 if self.seconds is None else time.monotonic() + self.seconds
        nodes = NODES[max(2, state.remaining)] if self.nodes is None else self.nodes
        if state.phase != ACTING:
            return search.choice(state, state.current, nodes // 50).actions[0]
        if state.roll == NONE:
            return END_TURN
        if state.remaining == 1:
            return walk_to_centre(state, state.seats[state.current])
        mark = fingerprint(state)
        planned = self._plan.pop(mark, None)
        if planned is not None and planned in play.legal_actions(state):
            return planned
        self._plan = {}
        ahead = state.copy()
        for action in self.lines_for(state, nodes)[0].actions:
            self._plan[fingerprint(ahead)] = action
            play.apply(ahead, action)
        return self._plan.pop(mark)

    def lines_for(self, state: State, nodes: int) -> list[Line]:
        """Its choice, and then the others that it tried. Only here does progress count."""
        search = self.search
        search.impatience, search.allowance = impatience(state), allowance(state)
        chance = share(search.network.chances(state), state.current)
        search.urgency = urgency(state, search.impatience, chance)
        search.held_off = is_held_off(state)
        lines = search.ranked(state, nodes)
        search.urgency, search.held_off = 0.0, False
        return lines
