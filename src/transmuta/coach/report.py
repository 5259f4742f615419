"""A whole game reviewed. Every part is read off the graded turns, so no two can disagree."""

from collections.abc import Callable, Generator
from typing import Final, TypedDict

from transmuta.bots.hard.network import Chances
from transmuta.coach.grading import FAULTS, GRADES, Better, Reply, Turn, graded_turns
from transmuta.engine.actions import Action
from transmuta.game import Game, actions_of
from transmuta.steps import finish

LEAST_SWING: Final = 0.08
TURNING_POINTS: Final = 5


class ChancesAt(TypedDict):
    action: int
    round: int
    chances: list[float]


class GradedTurn(TypedDict):
    """`resigned_at` is the chance that the player gave up, if they resigned."""

    player: int
    round: int
    start: int
    stop: int
    played: list[str]
    grade: str
    loss: float
    better: Better | None
    reply: Reply | None
    resigned_at: float | None


class TurningPoint(TypedDict):
    """`player` gained by it. The `cause` is "luck", or "play": a fault of that turn's player."""

    turn: int
    player: int
    swing: float
    cause: str


class PlayerSummary(TypedDict):
    player: int
    luck: float
    lost: float
    grades: dict[str, int]


class Review(TypedDict):
    """`luck_share` is the dice's part in all that dice and decisions did to the chances."""

    players: int
    winner: int | None
    chances: list[ChancesAt]
    turns: list[GradedTurn]
    turning_points: list[TurningPoint]
    summary: list[PlayerSummary]
    luck_share: float


def review_game(game: Game, progress: Callable[[float], object] = lambda _: None) -> Review:
    """`progress` is told the share that is done."""
    return finish(reviewing(game), progress)


def reviewing(game: Game) -> Generator[float, None, Review]:
    """The same, a turn at a time."""
    turns, final = yield from graded_turns(game)
    actions = actions_of(game)
    points = [(turn.start, turn.round, turn.before) for turn in turns]
    points.append((len(actions), game.round, final))
    by_luck = sum(max(turn.luck) for turn in turns)
    by_play = sum(turn.loss for turn in turns)
    return {
        "players": game.players,
        "winner": game.winner,
        "chances": [
            {"action": at, "round": number, "chances": list(chances[: game.players])}
            for at, number, chances in points
        ],
        "turns": [
            _graded(turn, actions[turn.start : point[0]])
            for turn, point in zip(turns, points[1:], strict=True)
        ],
        "turning_points": _turning_points(turns, [point[2] for point in points[1:]]),
        "summary": [_summary(turns, player) for player in range(1, game.players + 1)],
        "luck_share": by_luck / (by_luck + by_play) if by_luck else 0.0,
    }


def _graded(turn: Turn, played: list[Action]) -> GradedTurn:
    return {
        "player": turn.player,
        "round": turn.round,
        "start": turn.start,
        "stop": turn.start + len(played),
        "played": [action.text for action in played],
        "grade": turn.grade,
        "loss": min(1.0, turn.loss),
        "better": None if turn.grade == "best" else turn.better,
        "reply": turn.reply,
        "resigned_at": turn.resigned_at,
    }


def _summary(turns: list[Turn], player: int) -> PlayerSummary:
    own = [turn for turn in turns if turn.player == player]
    return {
        "player": player,
        "luck": sum(turn.luck[player - 1] for turn in turns),
        "lost": sum(turn.loss for turn in own),
        "grades": {grade: sum(turn.grade == grade for turn in own) for grade in GRADES},
    }


def _turning_points(turns: list[Turn], afters: list[Chances]) -> list[TurningPoint]:
    """A swing that neither the dice nor a fault explains is the estimate's own, and is left out."""
    points: list[TurningPoint] = []
    for index, (turn, after) in enumerate(zip(turns, afters, strict=True)):
        swing, seat = max((after[seat] - turn.before[seat], seat) for seat in range(3))
        fault = turn.loss if turn.grade in FAULTS and seat + 1 != turn.player else 0.0
        if swing >= LEAST_SWING and fault + max(0.0, turn.luck[seat]) >= swing / 2:
            cause = "play" if fault > turn.luck[seat] else "luck"
            points.append({"turn": index, "player": seat + 1, "swing": swing, "cause": cause})
    largest = sorted(points, key=lambda point: -point["swing"])[:TURNING_POINTS]
    return sorted(largest, key=lambda point: point["turn"])
