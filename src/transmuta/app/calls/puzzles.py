"""One turn played by itself and then judged: a puzzle, or a mistake that is tried again.

The app keeps nothing: the page sends every gesture of the turn so far.
"""

from collections.abc import Generator

from transmuta.app.calls.coach import decision_at
from transmuta.app.calls.registry import WITH_RULES, Context, call
from transmuta.app.protocol.requests import Nothing, TurnSoFar, TurnToJudge
from transmuta.app.refusals import Refused
from transmuta.app.work.queue import Job
from transmuta.choices import describe
from transmuta.coach.adviser import is_complete
from transmuta.coach.grading import least_fault
from transmuta.coach.judging import Verdict, judge
from transmuta.coach.practice import TurnView, turn_view
from transmuta.engine.notation import parse_action
from transmuta.game import state_of
from transmuta.puzzles import Principle, Puzzle, principles, puzzles, tolerance
from transmuta.replay.frames import frame_of
from transmuta.replay.shapes import Frame


@call("puzzles")
async def list_puzzles(context: Context, _: Nothing) -> list[Puzzle]:
    return list(puzzles().values())


@call("principles")
async def list_principles(context: Context, _: Nothing) -> list[Principle]:
    return principles()


@call("turns/play", WITH_RULES)
async def play_turn(context: Context, turn: TurnSoFar) -> TurnView:
    return await context.work(Job(_view, turn))


def _view(turn: TurnSoFar) -> TurnView:
    start = decision_at(turn)
    game, player, done = start.copy(), start.to_act or 0, False
    frames: list[Frame] = []
    for gesture in turn.gestures:
        frames = []
        for action in map(parse_action, gesture):
            if done or action.verb == "resign":
                raise Refused("not_one_move")
            frames.append(frame_of(game, action, 1))
            done = is_complete(state_of(start), state_of(game), action)
    return turn_view(game, player, None if done else describe(game, player), frames)


@call("turns/judge", WITH_RULES, streams=True)
async def judge_turn(context: Context, turn: TurnToJudge) -> Verdict:
    return await context.work(Job(_verdict, turn))


def _verdict(turn: TurnToJudge) -> Generator[float, None, Verdict]:
    game, tried = decision_at(turn), [action for gesture in turn.gestures for action in gesture]
    for actions in (tried, turn.answer, turn.other or turn.answer):
        if _view(TurnSoFar(turn.rules, turn.position, [actions]))["guide"] is not None:
            raise Refused("turn_unfinished")
    puzzle = puzzles().get(turn.puzzle)
    allowed = tolerance(puzzle) if puzzle else least_fault(state_of(game))
    return judge(game, tried, turn.answer, turn.other, allowed)
