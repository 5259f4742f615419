"""Searching a turn: its stages in every order, its duels by their odds, the next player's dice."""

import time
from typing import Final, final

from mypy_extensions import i64

from transmuta.bots.hard.holdouts import at_the_gate
from transmuta.bots.hard.lines import Line, Stop, insert, is_new, keep_line, untried
from transmuta.bots.hard.network import Chances, Network, blend, share
from transmuta.bots.hard.plans import after, plan_of
from transmuta.bots.hard.progress import ALLOWANCE, progress
from transmuta.bots.hard.stages import Stages, is_detour, last_walks
from transmuta.bots.planning import tactics
from transmuta.engine import actions, odds, play, turns
from transmuta.engine.actions import CHALLENGE, END_TURN, Action
from transmuta.engine.names import NONE
from transmuta.engine.state import (
    ACTING,
    DUEL_ROLLING,
    GIVING_AURA,
    OVER,
    ROLLING,
    State,
)

# The nodes for the rest of a turn after a duel are this share of those for the turn.
_AFTER_A_DUEL: Final = 5
_NODES_FOR_A_DUEL: Final = 10
# In place of nodes: the turn is taken to end as soon as it goes on.
_AT_ONCE: Final = -1
# About the chance that a step is worth in an even game, for a guess at where a stop may lead.
_A_STEP: Final = 0.003
_NODES_A_REPLY: Final = 60
# With fewer nodes than this, the next player's dice are not searched.
_NODES_TO_DEEPEN: Final = 1500
_CANDIDATES: Final = 8
_HOPELESS: Final = 0.03
_LINES_FOR_PLANS: Final = 200
_EVERY_LINE: Final = 1 << 30


@final
class Search:
    """A node is one evaluated position."""

    def __init__(self, network: Network) -> None:
        self.network: Final = network
        self.urgency = 0.0  # the weight of getting on with the game; 0 weighs chances alone
        self.impatience = 1.0  # above 1 in a stand-off
        self.held_off = False  # whether the mover faces a holdout behind a gate
        self.allowance = ALLOWANCE  # the most chance that it gives for progress
        self.given_up = 0.0  # what it gave in its last choice
        self.nodes: i64 = 0
        self.deadline = 0.0  # on the monotonic clock; 0 for none

    def _is_late(self) -> bool:
        return self.deadline != 0.0 and time.monotonic() > self.deadline

    def ranked(self, state: State, nodes: i64) -> list[Line]:
        """The best way to go on with a turn, within about `nodes`; then the rest of its survey."""
        stop, deep = self.nodes + nodes, nodes >= _NODES_TO_DEEPEN
        lines = self.survey(state, nodes // 3 if deep else nodes)
        finalists = self._deepened(state, lines, stop) if deep and len(lines) > 1 else []
        mover = state.current
        safest = _safest(finalists or lines, mover)
        best = self._affordable(finalists or lines, safest, mover)[0]
        self.given_up = share(safest.chances, mover) - share(best.chances, mover)
        return [best, *[line for line in lines if line is not best]]

    def _deepened(self, state: State, lines: list[Line], stop: i64) -> list[Line]:
        """The few that may be the best, scored again."""
        mover = state.current
        # The safest is the measure of what the others give up.
        safest = _safest(lines, mover)
        affordable = self._affordable(lines, safest, mover)
        first = [affordable[0], safest, *_other_plans(state, lines, safest)]
        deepened: list[Line] = []
        for line in first + affordable[:_CANDIDATES] + lines[:_CANDIDATES]:
            if (self.nodes > stop and len(deepened) > 1) or self._is_late():
                break
            if not line.deep:
                self.deepen(line, mover)
                keep_line(deepened, _EVERY_LINE, line, mover, line.actions, [])
        return deepened

    def _affordable(self, lines: list[Line], safest: Line, mover: i64) -> list[Line]:
        least = share(safest.chances, mover) - self.allowance
        return [line for line in lines if share(line.chances, mover) >= least]

    def survey(self, state: State, nodes: i64) -> list[Line]:
        """Every line that is tried, best first."""
        return self.lines(state, nodes, _EVERY_LINE)

    def lines(self, state: State, nodes: i64, keep: i64) -> list[Line]:
        """The `keep` best lines, best first.

        Half the nodes find stops. The most promising of those are then played to the turn's end,
        and with what nodes are left, the best of them try every last walk.
        """
        stop = self.nodes + nodes
        seen: set[int] = set()
        kept: list[Line] = []
        stops = self._stops(state, nodes, seen)
        finished: list[Stop] = []
        for each in stops:
            if not (kept and (self.nodes >= stop or self._is_late())):
                self._finish(each, nodes, kept, keep, seen)
                insert(finished, each)
            elif each.is_whole:
                keep_line(kept, keep, each.line, each.mover, each.path, each.last)
        for each in finished:
            if self.nodes >= stop or self._is_late():
                break
            if each.goes_on:
                self._walk_on(each, True, kept, keep, seen)
        return kept

    def _stops(self, state: State, nodes: i64, seen: set[int]) -> list[Stop]:
        """The most promising first, and it is from those that more stages are tried."""
        enough = self.nodes + nodes // 2
        stops = [self._stop(state, state, [])]
        here = untried(stops)
        while here is not None:
            here.is_tried = True
            for stage in Stages(here.state).found:
                if stage[-1].kind == CHALLENGE and nodes < _NODES_FOR_A_DUEL:
                    continue  # or duels within duels would spend many times the budget
                if is_detour(here.path, stage[-1]):
                    continue
                there = after(here.state, stage)
                if is_new(seen, there, 1):
                    insert(stops, self._stop(here.state, there, here.path + stage))
            here = None if self.nodes >= enough or self._is_late() else untried(stops)
        return stops

    def _stop(self, before: State, state: State, path: list[Action]) -> Stop:
        mover = before.current
        goes_on = turns.goes_on(state, before) and not (path and path[-1].kind == CHALLENGE)
        line = self._ending(state.copy()) if goes_on else self.outlook(state, mover, _AT_ONCE)
        chance = share(line.chances, mover)
        steps = float(state.steps) * _A_STEP * 4.0 * chance * (1.0 - chance)
        return Stop(state, mover, path, goes_on, line, chance + line.bonus + steps)

    def _finish(self, stop: Stop, nodes: i64, kept: list[Line], keep: i64, seen: set[int]) -> None:
        """Its promise becomes the score of its best line."""
        if not stop.goes_on:
            stop.line = self.outlook(stop.state, stop.mover, nodes // _AFTER_A_DUEL)
        stop.promise = 0.0
        if stop.is_whole:
            keep_line(kept, keep, stop.line, stop.mover, stop.path, stop.last)
            stop.promise = stop.line.score
        if stop.goes_on:
            self._walk_on(stop, False, kept, keep, seen)

    def _walk_on(
        self, stop: Stop, anywhere: bool, kept: list[Line], keep: i64, seen: set[int]
    ) -> None:
        for walk in last_walks(stop.state, anywhere):
            moved = after(stop.state, walk)
            moved.steps = 0
            if not turns.goes_on(moved, stop.state):  # a meeting has put a player out
                line = self.outlook(moved, stop.mover, 0)
            elif is_new(seen, moved):
                walk.append(END_TURN)
                line = self._ending(moved)
            else:
                continue
            keep_line(kept, keep, line, stop.mover, stop.path, walk)
            stop.promise = max(stop.promise, line.score)

    def _ending(self, state: State) -> Line:
        """Ends the turn of `state`, which it changes and keeps."""
        mover = state.current
        turns.end_turn(state)
        return self.outlook(state, mover, 0)

    def outlook(self, state: State, mover: i64, nodes: i64) -> Line:
        """What any state leads to, played on until the next roll for movement."""
        phase = state.phase
        if phase == OVER or state.remaining == 1 or phase == ROLLING or _has_no_roll(state):
            self.nodes += 1
            bonus = 0.0
            if self.urgency:
                bonus = self.urgency * progress(state, state.seats[mover], self.impatience)
            line = Line(self.worth(state, mover, False), bonus)
            line.ends.append(state)
            line.odds.append(1.0)
            return line
        if phase == ACTING:
            return (
                self._ending(state.copy()) if nodes == _AT_ONCE else self.lines(state, nodes, 1)[0]
            )
        if phase == DUEL_ROLLING:
            return self._duel(state, mover, nodes)
        return self.choice(state, mover, nodes)

    def _duel(self, state: State, mover: i64, nodes: i64) -> Line:
        duel = state.fight()
        lead = odds.backed_lead(state, state.pieces[duel.challenger], state.pieces[duel.defender()])
        won, tied, lost = odds.chances(lead if duel.challenger == duel.first else -lead)
        line = Line((0.0, 0.0, 0.0), 0.0)
        for margin, ways in [(1, won), (0, tied), (-1, lost)]:
            if ways:
                part = self.outlook(odds.settled(state, margin), mover, nodes)
                line.include(part, ways / odds.OUTCOMES)
        return line

    def choice(self, state: State, mover: i64, nodes: i64) -> Line:
        """The best aura, steal or recruit, for the player who must pick it."""
        kept: list[Line] = []
        for action in _choices(state):
            line = self.outlook(after(state, [action]), mover, nodes)
            line.actions = [action]
            if not kept or share(line.chances, state.to_act) > share(kept[0].chances, state.to_act):
                kept = [line]
        return kept[0]

    def deepen(self, line: Line, mover: i64) -> None:
        """Scores a line again, by the next player's best reply to each roll."""
        if line.deep:
            return
        line.deep = True
        chances = (0.0, 0.0, 0.0)
        for index, end in enumerate(line.ends):
            chances = blend(chances, self.worth(end, mover, True), line.odds[index])
        line.chances = chances
        line.score = share(chances, mover) + line.bonus

    def worth(self, end: State, mover: i64, deep: bool) -> Chances:
        """The end of a turn, to its player. If `deep`, by the best reply to each roll."""
        chances = self.over_the_dice(end) if deep else self.network.chances(end)
        there = self._best_at_the_gate(end, mover) if self.held_off else None
        if there is None:
            return chances
        most = self.over_the_dice(there) if deep else self.network.chances(there)
        return most if share(most, mover) < share(chances, mover) else chances

    def _best_at_the_gate(self, state: State, mover: i64) -> State | None:
        best: State | None = None
        most = -1.0
        for there in at_the_gate(state, state.seats[mover]):
            self.nodes += 1
            chance = share(self.network.chances(there), mover)
            if chance > most:
                best, most = there, chance
        return best

    def over_the_dice(self, state: State) -> Chances:
        if state.phase != ROLLING or state.remaining == 1:
            return self.network.chances(state)
        chances = (0.0, 0.0, 0.0)
        for total in range(i64(2), 13):
            rolled = after(state, [actions.roll_of(total)])
            ways = total - 1 if total < 8 else 13 - total
            chances = blend(chances, self.reply(rolled).chances, float(ways) / 36.0)
        return chances

    def reply(self, rolled: State) -> Line:
        """By the next player, who shares neither the mover's urgency nor its holdout."""
        urgency, held_off = self.urgency, self.held_off
        self.urgency, self.held_off = 0.0, False
        line = self.lines(rolled, _NODES_A_REPLY, 1)[0]
        self.urgency, self.held_off = urgency, held_off
        return line


def _other_plans(state: State, lines: list[Line], safest: Line) -> list[Line]:
    """The best line of each of the next two plans, unless they are too far behind to matter."""
    plans = [plan_of(state, lines[0].actions)]
    found: list[Line] = []
    least = share(safest.chances, state.current) - _HOPELESS
    for line in lines[:_LINES_FOR_PLANS]:
        if len(found) < 2 and share(line.chances, state.current) > least:
            plan = plan_of(state, line.actions)
            if plan not in plans:
                plans.append(plan)
                found.append(line)
    return found


def _safest(lines: list[Line], mover: i64) -> Line:
    best = lines[0]
    for line in lines:
        if share(line.chances, mover) > share(best.chances, mover):
            best = line
    return best


def _has_no_roll(state: State) -> bool:
    return state.phase == ACTING and state.roll == NONE


def _choices(state: State) -> list[Action]:
    """Those that can differ: an aura in its own duel is all the help it has."""
    legal = play.legal_actions(state)
    if state.phase != GIVING_AURA:
        return legal
    duel = state.fight()
    if state.to_act in (state.pieces[duel.first].seat, state.pieces[duel.second].seat):
        return [tactics.best_aura(state)]
    # A third player is asked last, and its strongest auras for the first duellist in range do
    # all that any could, but for making a tie.
    target = legal[0].aim
    auras = [action for action in legal if action.aim == target]
    return [legal[-1], auras[0], auras[-1]]
