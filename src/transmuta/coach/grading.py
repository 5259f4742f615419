"""Each turn of a game weighed: the chance that it gave away, and what its dice handed out."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from typing import Final

from transmuta.bots.hard.network import Chances
from transmuta.bots.hard.plans import after
from transmuta.coach.adviser import Adviser
from transmuta.coach.hints import Plan, Shown, shown
from transmuta.coach.reasons import Reason, reasons_for
from transmuta.engine import play
from transmuta.engine.actions import CHALLENGE, END, RESIGN, ROLL, Action
from transmuta.engine.names import NONE
from transmuta.engine.position_text import position_of
from transmuta.engine.state import ACTING, DUEL_ROLLING, ROLLING, State
from transmuta.game import Game, actions_of, begin, rewound, state_of
from transmuta.steps import finish

# Each grade, and the least chance that a turn gives away to earn it in a game of two.
GRADES: Final = {"best": 0.0, "good": 0.005, "inaccuracy": 0.02, "mistake": 0.05, "blunder": 0.1}
FAULTS: Final = ("inaccuracy", "mistake", "blunder")

# A very long game gets a hasty adviser, with so many nodes for a decision.
_HASTY: Final = 100
_LONG_GAME: Final = 400
_WORTH_TELLING: Final = 0.001


class Better(Plan):
    """What to play after the game's first `at` actions, `instead` of those that were played.

    It has no actions in place of resigning. It is a `fault` if the decision played, tried again,
    would be judged to fall short.
    """

    at: int
    instead: list[str]
    loss: float
    fault: bool


class Reply(Shown):
    """The next player's best answer to a faulted turn, after the game's first `at` actions."""

    at: int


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
    reply: Reply | None = None
    resigned_at: float | None = None  # the chance that the player gave up

    @property
    def grade(self) -> str:
        """With three playing, each has two thirds as much to lose."""
        loss = self.loss * self.players_in / 2
        return [name for name, least in GRADES.items() if loss >= least][-1]

    def charge(self, loss: float, better: Callable[[], Better]) -> None:
        self.loss += max(0.0, loss)
        if loss >= _WORTH_TELLING and (not self.better or loss > self.better["loss"]):
            self.better = better()


def graded_turns(game: Game) -> Generator[float, None, tuple[list[Turn], Chances]]:
    """Returns the turns, and the chances after the last. Before each, it yields the share done."""
    grader = _Grader(game)
    yield from grader.run()
    return grader.turns, grader.adviser.chances(grader.state)


class _Grader:
    def __init__(self, game: Game) -> None:
        self.actions = actions_of(game)
        self.state = state_of(rewound(game))
        self.length = 1 + sum(action.kind == END for action in self.actions)
        self.thorough = self.length <= _LONG_GAME
        self.adviser = Adviser(None if self.thorough else _HASTY)
        self.turns: list[Turn] = []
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
            if action.kind == RESIGN:
                self._grade_resignation(index, action.aim)
            elif state.remaining > 1 and action.kind == ROLL:
                self._weigh_roll(index, action)
            elif state.remaining > 1 and state.phase != ACTING:
                self._grade_choice(index)
            elif state.remaining > 1 and fresh and state.roll != NONE:
                self._grade_line(index)
            fresh = state.phase != ACTING or action.kind in (END, CHALLENGE, RESIGN)
            play.apply(state, action)
            if action.kind == END and self.turns[-1].grade in FAULTS:
                self._answer(self.turns[-1], index + 1)

    def _turn(self, seat: int, index: int) -> Turn:
        state = self.state
        return Turn(seat + 1, state.round(), index, self.adviser.chances(state), state.remaining)

    def _interrupt(self, turn: Turn) -> None:
        if self.turns[-1].start == turn.start:
            self.turns.pop()
        self.turns.append(turn)

    def _weigh_roll(self, index: int, roll: Action) -> None:
        state, search, glance = self.state, self.adviser.search, self.adviser.glance
        if state.phase == DUEL_ROLLING and state.fight().first_roll == NONE:
            self._before_duel = glance(state)
            return
        if state.phase != ROLLING:
            before = self._before_duel
        elif self.thorough and self.turns[-1].start == index:
            before = self.turns[-1].before
        else:
            before = search.over_the_dice(state)
        rolled = after(state, [roll])
        then = search.reply(rolled).chances if state.phase == ROLLING else glance(rolled)
        for seat in range(3):
            self.turns[-1].luck[seat] += then[seat] - before[seat]

    def _grade_resignation(self, index: int, seat: int) -> None:
        own = self._turn(seat, index)
        if seat != self.state.current:
            self._interrupt(own)
        chance = self.turns[-1].resigned_at = own.before[seat]
        reason: Reason = {"key": "reason.play_on", "params": {"percent": round(100 * chance)}}
        plan = Plan(actions=[], events=[], chance=chance, reasons=[reason])
        better: Better = {**plan, "at": index, "instead": [], "loss": chance, "fault": False}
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
        state, best = self.state, self.adviser.best(self.state)
        if best == played:
            return
        most, got = (finish(self.adviser.weighing(state, each)) for each in (best, played))
        turn.charge(
            most - got,
            lambda: {
                **shown(self._position(), best),
                "chance": most,
                "reasons": reasons_for(state, best, played),
                "at": index,
                "instead": [action.text for action in played],
                "loss": most - got,
                "fault": self.thorough and most - got >= least_fault(state),
            },
        )

    def _answer(self, turn: Turn, index: int) -> None:
        if reply := self.adviser.answer(self.state):
            turn.reply = {**shown(self._position(), reply), "at": index}

    def _position(self) -> Game:
        return begin(self.state.players, self.state.rules, position_of(self.state))
