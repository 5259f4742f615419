"""A whole game reviewed: the chance each turn gave away, and the chance the dice handed out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Final

from transmuta.bots.network import Chances, Network
from transmuta.bots.search import Search
from transmuta.engine import is_compiled, play
from transmuta.engine.actions import CHALLENGE, END, RESIGN, ROLL, Action
from transmuta.engine.names import NONE
from transmuta.engine.state import ACTING, DUEL_ROLLING, OVER, ROLLING, State, new_state
from transmuta.game import Game, actions_of
from transmuta.review.chances import GLANCE, calibrated, chances_at, glance
from transmuta.review.reasons import reason_for

# Each grade, and the least chance that a turn gives away to earn it.
GRADES: Final = {"best": 0.0, "good": 0.005, "inaccuracy": 0.02, "mistake": 0.05, "blunder": 0.1}
LEAST_SWING: Final = 0.08
TURNING_POINTS: Final = 5

# The nodes for one decision; and far fewer for a very long game, or in plain Python.
_THOROUGH: Final = 2000
_HASTY: Final = 100
_LONG_GAME: Final = 400


@dataclass
class _Turn:
    player: int
    round: int
    start: int
    before: Chances
    loss: float = 0.0
    luck: list[float] = field(default_factory=lambda: [0.0] * 3)
    better: dict[str, Any] | None = None
    worst: float = 0.0  # the loss at the decision that `better` corrects


class _Reviewer:
    def __init__(self, game: Game) -> None:
        self.actions = actions_of(game)
        self.state = new_state(game.rules, game.players)
        self.search = Search(Network())
        self.length = 1 + sum(action.kind == END for action in self.actions)
        self.nodes = _THOROUGH if is_compiled() and self.length <= _LONG_GAME else _HASTY
        self.turns: list[_Turn] = []
        self.lost = [0.0] * game.players
        self._before_duel: Chances = (0.0, 0.0, 0.0)

    def run(self, progress: Callable[[int, int], object] | None) -> None:
        state = self.state
        turn = NONE
        fresh = True  # whether the next action of the turn begins a new line
        for index, action in enumerate(self.actions):
            if state.turn != turn:
                turn = state.turn
                if progress is not None:
                    progress(min(len(self.turns), self.length), self.length)
                now = chances_at(self.search, state)
                self.turns.append(_Turn(state.current + 1, state.round(), index, now))
            if state.remaining > 1 and action.kind != RESIGN:
                if action.kind == ROLL:
                    self._weigh_roll(action)
                elif state.phase != ACTING:
                    self._grade_choice(index)
                elif fresh and state.roll != NONE:
                    self._grade_line(index)
            fresh = state.phase != ACTING or action.kind in (END, CHALLENGE, RESIGN)
            play.apply(state, action)

    def _after(self, actions: list[Action]) -> State:
        state = self.state.copy()
        for action in actions:
            play.apply(state, action)
        return state

    def _weigh_roll(self, roll: Action) -> None:
        state, search = self.state, self.search
        if state.phase == DUEL_ROLLING and state.fight().first_roll == NONE:
            self._before_duel = glance(search, state)
            return
        before = search.over_the_dice(state) if state.phase == ROLLING else self._before_duel
        rolled = self._after([roll])
        after = search.reply(rolled) if state.phase == ROLLING else glance(search, rolled)
        for seat in range(3):
            self.turns[-1].luck[seat] += self._gain(seat, before, after)

    def _gain(self, seat: int, before: Chances, after: Chances) -> float:
        return calibrated(after, self.state)[seat] - calibrated(before, self.state)[seat]

    def _grade_choice(self, index: int) -> None:
        state, seat = self.state, self.state.to_act
        best = self.search.choice(state, state.current, GLANCE)
        played = glance(self.search, self._after(self.actions[index : index + 1]))
        self._charge(index, best.actions, self._gain(seat, played, best.chances))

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
        self._charge(index, best.actions, self._gain(seat, played.chances, best.chances))

    def _charge(self, index: int, better: list[Action], loss: float) -> None:
        state, turn = self.state, self.turns[-1]
        if loss <= 0:
            return
        self.lost[state.to_act] += loss
        if state.to_act != state.current:
            return
        turn.loss += loss
        if loss > turn.worst:
            turn.worst = loss
            actions = [action.text for action in better]
            turn.better = {"at": index, "actions": actions, "reason": reason_for(state, better)}


def review_game(game: Game, progress: Callable[[int, int], object] | None = None) -> dict[str, Any]:
    """The review, ready for JSON. `progress` is told the turns done and their total."""
    reviewer = _Reviewer(game)
    reviewer.run(progress)
    state, turns, actions = reviewer.state, reviewer.turns, reviewer.actions
    final = chances_at(reviewer.search, state)
    points = [(turn.start, turn.round, turn.before) for turn in turns]
    points.append((len(actions), state.round(), final))
    graded = [
        _graded(turn, actions[turn.start : point[0]])
        for turn, point in zip(turns, points[1:], strict=True)
    ]
    summary = [
        {
            "player": seat + 1,
            "luck": sum(turn.luck[seat] for turn in turns),
            "lost": reviewer.lost[seat],
            "grades": {
                grade: sum(each["grade"] == grade and each["player"] == seat + 1 for each in graded)
                for grade in GRADES
            },
        }
        for seat in range(game.players)
    ]
    # Of the leader's climb from the start to the end, the part that the dice account for.
    leader = final.index(max(final))
    climb = final[leader] - points[0][2][leader]
    luck = sum(turn.luck[leader] for turn in turns)
    return {
        "players": game.players,
        "winner": state.winner + 1 if state.phase == OVER else None,
        "chances": [
            {"action": at, "round": number, "chances": list(chances[: game.players])}
            for at, number, chances in points
        ],
        "turns": graded,
        "turning_points": _turning_points(turns, [point[2] for point in points[1:]]),
        "summary": summary,
        "luck_share": min(1.0, max(0.0, luck / climb)) if climb > 0 else 0.0,
    }


def _graded(turn: _Turn, played: list[Action]) -> dict[str, Any]:
    grade = [name for name, least in GRADES.items() if turn.loss >= least][-1]
    return {
        "player": turn.player,
        "round": turn.round,
        "start": turn.start,
        "stop": turn.start + len(played),
        "played": [action.text for action in played],
        "grade": grade,
        "loss": min(1.0, turn.loss),
        "better": None if grade == "best" else turn.better,
    }


def _turning_points(turns: list[_Turn], afters: list[Chances]) -> list[dict[str, Any]]:
    points: list[dict[str, Any]] = []
    for index, (turn, after) in enumerate(zip(turns, afters, strict=True)):
        swing, seat = max((after[seat] - turn.before[seat], seat) for seat in range(3))
        if swing >= LEAST_SWING:
            cause = "luck" if turn.luck[seat] >= swing / 2 else "play"
            points.append({"turn": index, "player": seat + 1, "swing": swing, "cause": cause})
    largest = sorted(points, key=lambda point: -point["swing"])[:TURNING_POINTS]
    return sorted(largest, key=lambda point: point["turn"])
