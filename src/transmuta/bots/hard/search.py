"""Searching a turn: its stages in every order, its duels by their odds, the next player's dice."""

import time
from typing import Final, final

from mypy_extensions import i64

from transmuta.bots.hard.network import Chances, Network, blend, share
from transmuta.bots.hard.progress import ALLOWANCE, progress
from transmuta.bots.hard.stages import Stages, last_walks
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
_AFTER_A_DUEL: Final = 12
_NODES_A_REPLY: Final = 60
# With fewer nodes than this, the next player's dice are not searched.
_NODES_TO_DEEPEN: Final = 2000
_CANDIDATES: Final = 8
_EVERY_LINE: Final = 1 << 30


@final
class Line:
    """Actions up to the turn's end, a challenge or a player's going out, and what they lead to.

    `ends` are the states in which the next turn may start, and `odds` how likely each is.
    """

    def __init__(self, chances: Chances, bonus: float) -> None:
        self.actions: list[Action] = []
        self.chances = chances
        self.bonus = bonus
        self.score = 0.0  # the mover's chance, with the bonus
        self.deep = False
        self.ends: list[State] = []
        self.odds: list[float] = []

    def include(self, part: "Line", weight: float) -> None:
        self.chances = blend(self.chances, part.chances, weight)
        self.bonus += weight * part.bonus
        self.ends.extend(part.ends)
        self.odds.extend([weight * each for each in part.odds])


@final
class Search:
    """A node is one evaluated position."""

    def __init__(self, network: Network) -> None:
        self.network: Final = network
        self.urgency = 0.0  # the weight of getting on with the game; 0 weighs chances alone
        self.impatience = 1.0  # `best` gives up so many times ALLOWANCE for that, at most
        self.nodes: i64 = 0
        self.reply_nodes: i64 = _NODES_A_REPLY
        self.deadline = 0.0  # on the monotonic clock; 0 for none

    def _is_late(self) -> bool:
        return self.deadline != 0.0 and time.monotonic() > self.deadline

    def best(self, state: State, nodes: i64) -> Line:
        """The best way to go on with a turn that has rolled, within about `nodes`."""
        stop = self.nodes + nodes
        mover, deep = state.current, nodes >= _NODES_TO_DEEPEN
        lines = self.lines(state, nodes // 3 if deep else nodes, _EVERY_LINE, deep)
        affordable = self._affordable(lines, mover)
        if not deep or len(lines) == 1:
            return affordable[0]
        # The safest is the measure of what the others give up.
        candidates = [affordable[0], _safest(lines, mover), *affordable[:_CANDIDATES]]
        deepened: list[Line] = []
        for line in candidates + lines[:_CANDIDATES]:
            if (len(deepened) > 1 and self.nodes > stop) or self._is_late():
                break
            if not line.deep:
                self.deepen(line, mover)
                _keep(deepened, _EVERY_LINE, line, mover, line.actions, [])
        return self._affordable(deepened or affordable, mover)[0]

    def _affordable(self, lines: list[Line], mover: i64) -> list[Line]:
        least = share(_safest(lines, mover).chances, mover) - ALLOWANCE * self.impatience
        return [line for line in lines if share(line.chances, mover) >= least]

    def lines(self, state: State, nodes: i64, keep: i64, anywhere: bool) -> list[Line]:
        """The `keep` best lines, best first. Stages are added breadth first while nodes last."""
        stop = self.nodes + nodes
        mover = state.current
        kept: list[Line] = []
        seen: set[int] = set()
        states = [state]
        paths: list[list[Action]] = [[]]
        index: i64 = 0
        while index < len(states) and (index == 0 or (self.nodes < stop and not self._is_late())):
            here, path = states[index], paths[index]
            index += 1
            if turns.can_end(here):
                _keep(kept, keep, self._ending(here.copy()), mover, path, [END_TURN])
            for move in last_walks(here, anywhere):
                moved = here.copy()
                play.apply(moved, move)
                moved.steps = 0
                if not turns.goes_on(moved, here):  # a meeting has put a player out
                    _keep(kept, keep, self.outlook(moved, mover, 0), mover, path, [move])
                elif _is_new(seen, moved):
                    _keep(kept, keep, self._ending(moved), mover, path, [move, END_TURN])
            for stage in Stages(here).found:
                if stage[-1].kind == CHALLENGE and nodes < _AFTER_A_DUEL:
                    continue  # or duels within duels would spend many times the budget
                after = here.copy()
                for action in stage:
                    play.apply(after, action)
                if stage[-1].kind == CHALLENGE or not turns.goes_on(after, here):
                    if _is_new(seen, after):
                        line = self.outlook(after, mover, nodes // _AFTER_A_DUEL)
                        _keep(kept, keep, line, mover, path, stage)
                elif _is_new(seen, after, 1):
                    states.append(after)
                    paths.append(path + stage)
        # Stages that the nodes didn't last for still count as they stand.
        for rest in range(index, min(len(states), index + 8)):
            if turns.can_end(states[rest]):
                _keep(kept, keep, self._ending(states[rest]), mover, paths[rest], [END_TURN])
        return kept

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
            line = Line(self.network.chances(state), bonus)
            line.ends.append(state)
            line.odds.append(1.0)
            return line
        if phase == ACTING:
            return self.lines(state, nodes, 1, False)[0]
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
            after = state.copy()
            play.apply(after, action)
            line = self.outlook(after, mover, nodes)
            line.actions = [action]
            if not kept or share(line.chances, state.to_act) > share(kept[0].chances, state.to_act):
                kept = [line]
        return kept[0]

    def deepen(self, line: Line, mover: i64) -> None:
        """Scores a line again, by the next player's best reply to each roll."""
        if line.deep:
            return
        line.deep = True
        urgency, self.urgency = self.urgency, 0.0  # the next player doesn't share it
        chances = (0.0, 0.0, 0.0)
        for index, end in enumerate(line.ends):
            chances = blend(chances, self.over_the_dice(end), line.odds[index])
        self.urgency = urgency
        line.chances = chances
        line.score = share(chances, mover) + line.bonus

    def over_the_dice(self, state: State) -> Chances:
        if state.phase != ROLLING or state.remaining == 1:
            return self.network.chances(state)
        chances = (0.0, 0.0, 0.0)
        for total in range(i64(2), 13):
            rolled = state.copy()
            play.apply(rolled, actions.roll_of(total))
            ways = total - 1 if total < 8 else 13 - total
            chances = blend(chances, self.reply(rolled), float(ways) / 36.0)
        return chances

    def reply(self, rolled: State) -> Chances:
        return self.lines(rolled, self.reply_nodes, 1, False)[0].chances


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


def _keep(
    kept: list[Line], keep: i64, line: Line, mover: i64, path: list[Action], last: list[Action]
) -> None:
    line.score = share(line.chances, mover) + line.bonus
    place = len(kept)
    while place > 0 and line.score > kept[place - 1].score:
        place -= 1
    if place < keep:
        line.actions = path + last
        kept.insert(place, line)
        if len(kept) > keep:
            kept.pop()


def _is_new(seen: set[int], state: State, kind: i64 = 0) -> bool:
    mark = fingerprint(state) * 2 + kind
    if mark in seen:
        return False
    seen.add(mark)
    return True


_PRIME: Final = 1099511627689  # under 2**40, so that the mixing stays within 63 bits


def _mix(mark: i64, value: i64) -> i64:
    return (mark * 1000003 + value) % _PRIME


def fingerprint(state: State) -> i64:
    """Tells apart the states of one turn."""
    mark = _mix(state.turn, state.steps * 2 + (1 if state.moved else 0))
    mark = _mix(mark, NONE if state.duel is None else state.duel.first * 9 + state.duel.second)
    for piece in state.pieces:
        status = (piece.down * 32 + piece.count) * 16 + piece.kind * 2
        mark = _mix(mark, status * 256 + piece.square + (256 if piece.challenged else 0))
        mark = _mix(mark, piece.orbs)
    seat = state.seats[state.current]
    mark = _mix(_mix(_mix(mark, seat.offering), seat.store), seat.paid + (seat.gates << 16))
    for held in state.springs:
        mark = _mix(mark, held)
    return mark
