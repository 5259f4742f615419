"""Writing a batch of commands, in two statements whatever its size.

`executemany` takes the interpreter's lock back from the event loop after each row, so a busy
server would never write and play at once.
"""

import time
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Final

from sqlalchemy import Connection, func, select, update

from transmuta.app.ports import Change, Speakers
from transmuta.app.tables.chat import respoken_entry
from transmuta.server.storage import schema
from transmuta.server.storage.scrubbing import owe_scrub

LARGEST_BATCH: Final = 128
"""Older SQLite allows 999 parameters in a statement."""

_PLACE: Final = attrgetter("game", "version")
_ADD_COMMANDS: Final = (
    "INSERT INTO commands (game, version, seat, command, at, kind, body) VALUES {rows}"
)
_SET_GAMES: Final = """
    WITH batch (game, version, updated, due, snapshot, ended, expires) AS (VALUES {rows})
    UPDATE games SET (version, updated, due, snapshot, ended, expires) = (
        SELECT version, updated, CAST(due AS DOUBLE PRECISION), snapshot, ended,
            CAST(expires AS DOUBLE PRECISION)
        FROM batch WHERE game = games.id
    ) WHERE id IN (SELECT game FROM batch)
"""


def write_changes(
    connection: Connection, changes: Sequence[Change], at: float | None = None
) -> None:
    for start in range(0, len(changes), LARGEST_BATCH):
        _write_batch(connection, changes[start : start + LARGEST_BATCH], at or time.time())
    for change in changes:
        if change.speakers is not None:
            _respeak(connection, change.game, change.speakers)
    count_news(connection, (change.news_for for change in changes))


def count_news(connection: Connection, tournaments: Iterable[str | None]) -> None:
    column = schema.tournaments.c
    for name in sorted(set(filter(None, tournaments))):
        more = func.coalesce(column.news, 0) + 1
        connection.execute(update(schema.tournaments).where(column.id == name).values(news=more))


def _respeak(connection: Connection, game: str, speakers: Speakers) -> None:
    column = schema.commands.c
    said = select(column.version, column.body).where(column.game == game, column.kind == "chat")
    for version, body in connection.execute(said).all():
        if (revised := respoken_entry(body, speakers)) != body:
            line = update(schema.commands).where(column.game == game, column.version == version)
            connection.execute(line.values(body=revised))
    owe_scrub(connection)


def _write_batch(connection: Connection, changes: Sequence[Change], now: float) -> None:
    commands: list[object] = []
    games: dict[str, tuple[object, ...]] = {}
    # In one order everywhere, so that two servers' batches can't deadlock.
    for change in sorted(changes, key=_PLACE):
        game, version, seat, command, kind, body, snapshot, due, ended, expires, *_ = change
        commands += game, version, seat, command, now, kind, body
        games[game] = game, version, now, due, snapshot, ended, expires
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    connection.exec_driver_sql(_filled(_ADD_COMMANDS, mark, 7, len(changes)), tuple(commands))
    latest = tuple(chain.from_iterable(games.values()))
    connection.exec_driver_sql(_filled(_SET_GAMES, mark, 7, len(games)), latest)


@cache
def _filled(statement: str, mark: str, columns: int, rows: int) -> str:
    row = f"({', '.join([mark] * columns)})"
    return statement.format(rows=", ".join([row] * rows))
