"""Each turn of a game weighed: the chance that it gave away, and what its dice handed out."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from typing import Final, TypedDict

from transmuta.bots.hard.network import Chances
from transmuta.coach.chances import GLANCE, Forecaster, corrected
from transmuta.coach.reasons import Reason, reason_for
from transmuta.engine import play
from transmuta.engine.actions import CHALLENGE, END, RESIGN, ROLL, Action
from transmuta.engine.names import NONE
from transmuta.engine.position_text import position_of
from transmuta.engine.state import ACTING, DUEL_ROLLING, ROLLING, State
from transmuta.game import Game, actions_of, begin, rewound, state_of
from transmuta.replay.frames import events_of
from transmuta.replay.shapes import EventData

# Each grade, and the least chance that a turn gives away to earn it in a game of two.
GRADES: Final = {"best": 0.0, "good": 0.005, "inaccuracy": 0.02, "mistake": 0.05, "blunder": 0.1}
FAULTS: Final = ("inaccuracy", "mistake", "blunder")

# The nodes for one decision; and far fewer for a very long game.
_THOROUGH: Final = 2000
_HASTY: Final = 100
_LONG_GAME: Final = 400


class Better(TypedDict):
    """What to play after the game's first `at` actions. Nothing, in place of resigning."""

    at: int
    actions: list[str]
    reason: Reason
    events: list[EventData]


@dataclass
class Turn:
    """A player's turn; or a costly decision made in another's, which splits that one in two."""

    player: int
    round: int
    start: int
    before: Chances
    players_in: int
    loss: float = 0.0
    luck: list[float] = field(default_factory=lambda: [0.0] * 3)
    better: Better | None = None
    worst: float = 0.0  # the loss at the decision that `better` corrects
    resigned_at: float | None = None  # the chance that the player gave up

    @property
    def grade(self) -> str:
        """With three playing, each has two thirds as much to lose."""
        loss = self.loss * self.players_in / 2
        return [name for name, least in GRADES.items() if loss >= least][-1]

    def charge(self, loss: float, better: Callable[[], Better]) -> None:
        self.loss += max(0.0, loss)
        if loss > self.worst:
            self.worst, self.better = loss, better()


def graded_turns(game: Game) -> Generator[float, None, tuple[list[Turn], Chances]]:
    """Returns the turns, and the chances after the last. Before each, it yields the share done."""
    grader = _Grader(game)
    yield from grader.run()
    return grader.turns, grader.forecaster.chances(grader.state)


class _Grader:
    def __init__(self, game: Game) -> None:
        self.actions = actions_of(game)
        self.state = state_of(rewound(game))
        self.forecaster = Forecaster()
        self.search = self.forecaster.search
        self.length = 1 + sum(action.kind == END for action in self.actions)
        self.nodes = _THOROUGH if self.length <= _LONG_GAME else _HASTY
        self.turns: list[Turn] = []
        self._correction: Chances = (1.0, 1.0, 1.0)
        self._before_duel: Chances = (0.0, 0.0, 0.0)

    def run(self) -> Iterator[float]:
        state = self.state
        turn, done = NONE, 0
        fresh = True  # whether the next action of the turn begins a new line
        for index, action in enumerate(self.actions):
            if state.turn != turn:
                yield min(1.0, done / self.length)
                done += 1
            if state.turn != turn or self.turns[-1].player != state.current + 1:
                turn = state.turn
                self.turns.append(self._turn(state.current, index))
                self._correction = self.forecaster.correction(state)
            if action.kind == RESIGN:
                self._grade_resignation(index, action.aim)
            elif state.remaining > 1 and action.kind == ROLL:
                self._weigh_roll(action)
            elif state.remaining > 1 and state.phase != ACTING:
                self._grade_choice(index)
            elif state.remaining > 1 and fresh and state.roll != NONE:
                self._grade_line(index)
            fresh = state.phase != ACTING or action.kind in (END, CHALLENGE, RESIGN)
            play.apply(state, action)

    def _turn(self, seat: int, index: int) -> Turn:
        state = self.state
        return Turn(seat + 1, state.round(), index, self.forecaster.chances(state), state.remaining)

    def _interrupt(self, turn: Turn) -> None:
        if self.turns[-1].start == turn.start:
            self.turns.pop()
        self.turns.append(turn)

    def _after(self, actions: list[Action]) -> State:
        state = self.state.copy()
        for action in actions:
            play.apply(state, action)
        return state

    def _gain(self, seat: int, before: Chances, after: Chances) -> float:
        return corrected(after, self._correction)[seat] - corrected(before, self._correction)[seat]

    def _weigh_roll(self, roll: Action) -> None:
        state, search, glance = self.state, self.search, self.forecaster.glance
        if state.phase == DUEL_ROLLING and state.fight().first_roll == NONE:
            self._before_duel = glance(state).chances
            return
        before = search.over_the_dice(state) if state.phase == ROLLING else self._before_duel
        rolled = self._after([roll])
        after = search.reply(rolled) if state.phase == ROLLING else glance(rolled).chances
        for seat in range(3):
            self.turns[-1].luck[seat] += self._gain(seat, before, after)

    def _grade_resignation(self, index: int, seat: int) -> None:
        own = self._turn(seat, index)
        if seat != self.state.current:
            self._interrupt(own)
        chance = self.turns[-1].resigned_at = own.before[seat]
        reason: Reason = {"key": "reason.play_on", "params": {"percent": round(100 * chance)}}
        self.turns[-1].charge(
            chance, lambda: {"at": index, "actions": [], "reason": reason, "events": []}
        )

    def _grade_choice(self, index: int) -> None:
        state, seat = self.state, self.state.to_act
        best = self.search.choice(state, state.current, GLANCE)
        played = self.forecaster.glance(self._after(self.actions[index : index + 1]))
        turn = self.turns[-1] if seat == state.current else self._turn(seat, index)
        loss = self._gain(seat, played.chances, best.chances)
        turn.charge(loss, lambda: self._better(index, best.actions))
        if seat != state.current and turn.grade in FAULTS:
            self._interrupt(turn)

    def _grade_line(self, index: int) -> None:
        state, search, seat = self.state, self.search, self.state.current
        stop = index
        while stop < len(self.actions) and self.actions[stop].kind not in (END, CHALLENGE, RESIGN):
            stop += 1
        if stop == len(self.actions) or self.actions[stop].kind == RESIGN:
            return  # it was never played out
        actions = self.actions[index : stop + 1]
        best = search.best(state, self.nodes)
        if best.actions == actions:
            return
        played = search.outlook(self._after(actions), seat, GLANCE)
        if self.nodes == _THOROUGH:
            search.deepen(best, seat)
            search.deepen(played, seat)
        loss = self._gain(seat, played.chances, best.chances)
        self.turns[-1].charge(loss, lambda: self._better(index, best.actions))

    def _better(self, index: int, actions: list[Action]) -> Better:
        texts = [action.text for action in actions]
        state, reason = self.state, reason_for(self.state, actions)
        events = events_of(begin(state.players, state.rules, position_of(state)), texts)
        return {"at": index, "actions": texts, "reason": reason, "events": events}
