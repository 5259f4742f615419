"""Each turn of a game weighed: the chance that it gave away, and what its dice handed out."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from typing import Final, TypedDict

from transmuta.bots.hard.network import Chances
from transmuta.coach.chances import GLANCE, Forecaster, corrected
from transmuta.coach.hints import advised
from transmuta.coach.judging import after, weighing
from transmuta.coach.reasons import Reason, reason_for
from transmuta.engine import play
from transmuta.engine.actions import CHALLENGE, END, RESIGN, ROLL, Action
from transmuta.engine.names import NONE
from transmuta.engine.position_text import position_of
from transmuta.engine.state import ACTING, DUEL_ROLLING, ROLLING, State
from transmuta.game import Game, actions_of, begin, rewound, state_of
from transmuta.replay.frames import events_of
from transmuta.replay.shapes import EventData
from transmuta.steps import finish

# Each grade, and the least chance that a turn gives away to earn it in a game of two.
GRADES: Final = {"best": 0.0, "good": 0.005, "inaccuracy": 0.02, "mistake": 0.05, "blunder": 0.1}
FAULTS: Final = ("inaccuracy", "mistake", "blunder")

# The nodes for one decision. A very long game gets far fewer, and no look at the replies.
_THOROUGH: Final = 2000
_HASTY: Final = 100
_LONG_GAME: Final = 400


class Better(TypedDict):
    """What to play after the game's first `at` actions. Nothing, in place of resigning.

    It is a `fault` if the decision played, tried again, would be judged to fall short.
    """

    at: int
    actions: list[str]
    reason: Reason
    events: list[EventData]
    fault: bool


def least_fault(state: State) -> float:
    """The least loss that a decision is faulted for."""
    return GRADES[FAULTS[0]] * 2 / int(state.remaining)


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
        self.thorough = self.length <= _LONG_GAME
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

    def _gain(self, seat: int, before: Chances, then: Chances) -> float:
        return corrected(then, self._correction)[seat] - corrected(before, self._correction)[seat]

    def _weigh_roll(self, roll: Action) -> None:
        state, search, glance = self.state, self.search, self.forecaster.glance
        if state.phase == DUEL_ROLLING and state.fight().first_roll == NONE:
            self._before_duel = glance(state).chances
            return
        before = search.over_the_dice(state) if state.phase == ROLLING else self._before_duel
        rolled = after(state, [roll])
        then = search.reply(rolled) if state.phase == ROLLING else glance(rolled).chances
        for seat in range(3):
            self.turns[-1].luck[seat] += self._gain(seat, before, then)

    def _grade_resignation(self, index: int, seat: int) -> None:
        own = self._turn(seat, index)
        if seat != self.state.current:
            self._interrupt(own)
        chance = self.turns[-1].resigned_at = own.before[seat]
        reason: Reason = {"key": "reason.play_on", "params": {"percent": round(100 * chance)}}
        better = Better(at=index, actions=[], reason=reason, events=[], fault=False)
        self.turns[-1].charge(chance, lambda: better)

    def _grade_choice(self, index: int) -> None:
        state, seat = self.state, self.state.to_act
        turn = self.turns[-1] if seat == state.current else self._turn(seat, index)
        self._grade(turn, index, self.actions[index : index + 1])
        if seat != state.current and turn.grade in FAULTS:
            self._interrupt(turn)

    def _grade_line(self, index: int) -> None:
        stop = index
        while stop < len(self.actions) and self.actions[stop].kind not in (END, CHALLENGE, RESIGN):
            stop += 1
        if stop == len(self.actions) or self.actions[stop].kind == RESIGN:
            return  # it was never played out
        self._grade(self.turns[-1], index, self.actions[index : stop + 1])

    def _grade(self, turn: Turn, index: int, played: list[Action]) -> None:
        state, search, seat = self.state, self.search, self.state.to_act
        if state.phase == ACTING:
            best = search.best(state, _THOROUGH if self.thorough else _HASTY)
        else:
            best = search.choice(state, state.current, GLANCE)
        if best.actions == played:
            return
        most, got = self._weigh(best.actions), self._weigh(played)
        loss = self._gain(seat, got, most)
        if self.thorough and turn.loss + loss >= least_fault(state) and self._is_hinted(played):
            return
        turn.charge(loss, lambda: self._better(index, best.actions, most, got))

    def _weigh(self, actions: list[Action]) -> Chances:
        state, search = self.state, self.search
        if self.thorough:
            return finish(weighing(search, state, actions))
        return search.outlook(after(state, actions), state.current, GLANCE).chances

    def _position(self) -> Game:
        """This moment without its history, which is all that a hint or a second try is given."""
        return begin(self.state.players, self.state.rules, position_of(self.state))

    def _is_hinted(self, played: list[Action]) -> bool:
        """A hint may give up a little chance to get on with the game, and is no fault for that."""
        hinted = advised(state_of(self._position()))
        return hinted == played[: len(hinted)]

    def _better(self, index: int, actions: list[Action], most: Chances, got: Chances) -> Better:
        state, texts = self.state, [action.text for action in actions]
        correction = self.forecaster.correction(state)
        short = corrected(most, correction)[state.to_act] - corrected(got, correction)[state.to_act]
        return {
            "at": index,
            "actions": texts,
            "reason": reason_for(state, actions),
            "events": events_of(self._position(), texts),
            "fault": self.thorough and short >= least_fault(state),
        }
