"""A batch is the few games that a worker plays at one go."""

from array import array
from collections.abc import Iterator
from typing import Final, NamedTuple

from transmuta import __version__
from transmuta.bots.chance import Chance
from transmuta.bots.guests import BotFailure
from transmuta.bots.ladder import built_in
from transmuta.bots.match import play_game, record_with_bots
from transmuta.bots.names import is_hard
from transmuta.engine.state import new_state
from transmuta.game import Game, actions_of
from transmuta.lab.code import CODE, Stamps, watch
from transmuta.lab.errors import StudyFailed
from transmuta.lab.measure import SQUARE_COUNT, Meter, play_measured
from transmuta.lab.series import Series

GAMES_A_BATCH: Final = 48


class Job(NamedTuple):
    series: Series
    start: int
    stop: int
    code: str = CODE


class Batch(NamedTuple):
    """As C ints: the rows of `measure.COLUMNS`, and the moves that ended on each square.

    With a user's bot, `files` are those that the games may depend on, if that is known.
    """

    rows: bytes
    stops: bytes
    files: Stamps | None = None


def jobs_of(series: Series) -> Iterator[Job]:
    size = 1 if any(map(is_hard, series.bots)) else GAMES_A_BATCH
    for start in range(0, series.games, size):
        yield Job(series, start, min(start + size, series.games))


def play_batch(job: Job) -> Batch:
    if job.code != CODE:
        raise StudyFailed(
            f"a worker has other code (transmuta {__version__}); install this one there"
        )
    watching = watch() if job.series.has_guests else None
    rows, stops = array("i"), [0] * SQUARE_COUNT
    for number in range(job.start, job.stop):
        rows.extend(_row(job.series, number, stops))
    files = watching.stamps() if watching else None
    return Batch(rows.tobytes(), array("i", stops).tobytes(), files)


def record_of(series: Series, number: int) -> str:
    """One game of a series, played again from its seed."""
    return record_with_bots(_game(series, number), series.lineup(number))


def _row(series: Series, number: int, stops: list[int]) -> list[int]:
    seed, state = series.seed_of(number), new_state(series.rules, series.players)
    names = series.lineup(number)
    if not series.has_guests:
        players = [built_in(name, f"{seed}/{player}") for player, name in enumerate(names, 1)]
        return play_measured(state, players, Chance(f"{seed}/dice"), series.max_rounds, stops)
    # A user's bot needs the public game, with its history and its checks.
    meter = Meter(state, stops)
    for action in actions_of(_game(series, number)):
        meter.play(action)
    return meter.row()


def _game(series: Series, number: int) -> Game:
    seed = series.seed_of(number)
    try:
        return play_game(series.rules, series.lineup(number), seed, series.max_rounds)
    except BotFailure as failure:
        raise StudyFailed(f"in game {number}, {failure}") from None
