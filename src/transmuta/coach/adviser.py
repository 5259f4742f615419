"""The one adviser: it chooses as `hard` does, and weighs any turn on that search's scale."""

from collections.abc import Generator
from typing import Final

from transmuta.bots.hard.bot import NODES, Hard
from transmuta.bots.hard.holdouts import is_held_off
from transmuta.bots.hard.network import Chances, blend
from transmuta.bots.hard.plans import after, is_closed, plan_of
from transmuta.bots.planning.planner import walk_to_centre
from transmuta.engine import actions as named
from transmuta.engine import play
from transmuta.engine.actions import CHALLENGE, END_TURN, Action
from transmuta.engine.names import NONE
from transmuta.engine.state import ACTING, OVER, ROLLING, State

# The nodes for the rest of a turn, when only its value is wanted.
GLANCE: Final = 80
_USUAL_ROLL: Final = 7
# Two walks are alike if no piece ends farther than this from where the other leaves it.
_ALIKE: Final = 3

Turn = list[Action]


def is_complete(start: State, then: State, last: Action) -> bool:
    """A turn is judged at its end or its first challenge; any other decision, at once."""
    return start.phase != ACTING or then.phase == OVER or is_closed([last])


class Adviser:
    """All that it says follows from the position, and from how long each player has idled.

    With `nodes` it is hasty: it has so many for a turn, and doesn't look at the replies.
    """

    def __init__(self, nodes: int | None = None) -> None:
        self._nodes = nodes
        self._bot = Hard(0, nodes)
        self.search = self._bot.search

    def glance(self, state: State) -> Chances:
        """Each player's chance, at any moment."""
        if state.winner != NONE:
            return float(state.winner == 0), float(state.winner == 1), float(state.winner == 2)
        return self.search.outlook(state.copy(), state.current, GLANCE).chances

    def chances(self, state: State) -> Chances:
        """The same, but before a roll by the best turn for each, which is how a turn is weighed."""
        deep = state.phase == ROLLING and not self._nodes
        return self.search.over_the_dice(state) if deep else self.glance(state)

    def best(self, start: State) -> Turn:
        """For the decision at hand, up to the point at which a turn is judged."""
        return self._completed(start, self._options(start)[0])

    def tried(self, start: State) -> list[Turn]:
        """The best turn, and then the others that the search came to, the better ones first."""
        best, *others = self._options(start)
        return [self._completed(start, best), *filter(is_closed, others)]

    def _completed(self, start: State, turn: Turn) -> Turn:
        while not is_complete(start, state := after(start, turn), turn[-1]):
            turn = turn + self._options(state)[0]
        return turn

    def _options(self, state: State) -> list[Turn]:
        if state.phase != ACTING:
            return [self.search.choice(state, state.current, GLANCE).actions[:1]]
        if state.roll == NONE:
            return [[END_TURN]]
        if state.remaining == 1:
            return [[walk_to_centre(state, state.seats[state.current])]]
        best, *others = self._bot.lines_for(state, self._nodes or NODES[state.remaining])
        others.sort(key=lambda line: (not line.deep, -line.score))
        return [line.actions for line in (best, *others)]

    def choices(self, start: State, count: int) -> list[Turn]:
        """The best turn, and the best of each other plan; with too few plans, other walks."""
        best, *turns = self.tried(start)
        found = [best]
        if start.phase != ACTING:
            return [best, *self._other_decisions(start, best)][:count]
        plans = {plan_of(start, best)}
        for turn in turns:
            if len(found) < count and (plan := plan_of(start, turn)) not in plans:
                plans.add(plan)
                found.append(turn)
        for turn in turns:
            if len(found) < count and not any(_are_alike(start, turn, each) for each in found):
                found.append(turn)
        return found

    def _other_decisions(self, start: State, best: Turn) -> list[Turn]:
        """One for each other result."""
        results = {self.glance(after(start, best)): best}
        for action in play.legal_actions(start):
            results.setdefault(self.glance(after(start, [action])), [action])
        ranked = sorted(results, key=lambda chances: -chances[start.to_act])
        return [results[chances] for chances in ranked if results[chances] is not best]

    def weighing(self, start: State, turn: Turn) -> Generator[float, None, float]:
        """The chooser's chance after `turn`, by the next player's best reply to each roll.

        Before each way in which its duels may end, it yields the share that is done.
        """
        state, seat = after(start, turn), start.to_act
        if state.phase == OVER:
            return self.glance(state)[seat]
        self.search.held_off = is_held_off(start)
        line = self.search.outlook(state, start.current, GLANCE)
        chances = line.chances
        if not self._nodes:
            chances = (0.0, 0.0, 0.0)
            for index, (end, odds) in enumerate(zip(line.ends, line.odds, strict=True)):
                yield index / len(line.ends)
                chances = blend(chances, self.search.worth(end, seat, True), odds)
        self.search.held_off = False
        return chances[seat]

    def answer(self, state: State) -> Turn:
        """The next player's roll and best reply: the least with which they challenge, or else a 7.

        Nothing, unless `state` waits for a roll for movement.
        """
        if state.phase != ROLLING or state.remaining == 1:
            return []
        replies = {}
        for total in range(2, 13):
            roll = named.roll_of(total)
            replies[total] = [roll, *self.search.reply(after(state, [roll])).actions]
            if replies[total][-1].kind == CHALLENGE:
                return replies[total]
        return replies[_USUAL_ROLL]


def _are_alike(start: State, one: Turn, other: Turn) -> bool:
    first, second = after(start, one[:-1]), after(start, other[:-1])
    return all(
        piece.square == NONE or twin.square == NONE or first.distance(piece, twin.square) <= _ALIKE
        for piece, twin in zip(first.pieces, second.pieces, strict=True)
    )
