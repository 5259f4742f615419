"""Every query. Blocking: `threaded` calls it from threads."""

import secrets
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from transmuta.app.ports import Change, ListedRow, Presence, Room, StoredTable
from transmuta.app.refusals import Conflict
from transmuta.server.storage.changes import count_news, write_changes
from transmuta.server.storage.failures import unavailable
from transmuta.server.storage.notices import announce_changes, announce_presence
from transmuta.server.storage.room import check_room
from transmuta.server.storage.schema import commands, games, uptime
from transmuta.server.storage.scrubbing import Scrubber, empty_log, owe_scrub

# What a new row holds until its first change is written.
BLANK = {"version": 0, "updated": 0.0, "snapshot": ""}
_LISTED = select(games.c.id, games.c.updated, games.c.snapshot)


class Store:
    """Methods that write must all be called from one thread: they share one connection."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.server = secrets.token_hex(6)
        """Signs this process's notices, so that it can ignore its own."""
        self.shared = engine.name != "sqlite"
        """Whether other processes may be serving the same tables."""
        self._writer: Connection | None = None
        self._scrubber = Scrubber()

    def close(self) -> None:
        self._drop_writer()
        self.engine.dispose()

    def _drop_writer(self) -> None:
        writer, self._writer = self._writer, None
        if writer is not None:
            writer.close()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, durable when the block ends."""
        try:
            self._writer = self._writer or self.engine.connect()
            with self._writer.begin():
                yield self._writer
        except IntegrityError:
            raise Conflict from None
        except SQLAlchemyError as error:
            self._drop_writer()
            # The commit may yet land, and then its notice is news here too.
            self.server = secrets.token_hex(6)
            raise unavailable(error) from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise unavailable(error) from error

    def create(
        self,
        changes: Sequence[Change],
        code: str,
        rules: str,
        updated: float | None = None,
        room: Room | None = None,
    ) -> None:
        row = {"id": changes[0].game, "code": code, "rules": rules, "maker": room and room.maker}
        with self.writing() as connection:
            connection.execute(insert(games).values(**row, **BLANK))
            if room is not None:
                check_room(connection, room, 1)
            write_changes(connection, changes, updated)

    def append(self, changes: Sequence[Change]) -> None:
        """Stores all or none. The log's keys decide between two writers of one version."""
        with self.writing() as connection:
            write_changes(connection, changes)
            if self.shared:
                announce_changes(connection, self.server, [change.game for change in changes])

    def delete(self, game: str) -> None:
        with self.writing() as connection:
            self.delete_games(connection, games.c.id == game)

    def delete_games(self, connection: Connection, which: ColumnElement[bool]) -> list[str]:
        gone = delete(games).where(which).returning(games.c.id, games.c.tournament)
        owners = {row.id: row.tournament for row in connection.execute(gone)}
        if owners:
            count_news(connection, owners.values())
            owe_scrub(connection)
        if self.shared:
            announce_changes(connection, self.server, [*owners])
        return [*owners]

    @contextmanager
    def _file(self) -> Iterator[sqlite3.Connection]:
        """The writer's own connection to SQLite, outside any transaction."""
        with self.writing() as connection:
            database: Any = connection.connection.driver_connection
            try:
                yield database
            except sqlite3.Error as error:
                raise unavailable(error) from error

    def scrub(self, quiet: bool, last_chance: bool = False) -> None:
        """After an erasure."""
        if last_chance:
            self._scrubber.wake()
        with self._file() as database:
            self._scrubber.scrub(database, quiet)
            empty_log(database)

    def look_around(self, quiet: bool) -> int:
        """Scrubs if that is due. Gives a number that changes when another process writes."""
        with self._file() as database:
            self._scrubber.scrub(database, quiet)
            return int(database.execute("PRAGMA data_version").fetchone()[0])

    def announce(self, present: dict[str, Presence]) -> None:
        with self.writing() as connection:
            announce_presence(connection, self.server, present)

    def clear_due(self, game: str) -> None:
        with self.writing() as connection:
            connection.execute(update(games).where(games.c.id == game).values(due=None))

    def count_uptime(self, longest_gap: float) -> float:
        """Adds the time since any server last called this, unless that was an outage."""
        with self.writing() as connection:
            seconds, counted = connection.execute(
                select(uptime.c.seconds, uptime.c.counted).with_for_update()
            ).one()
            # Machines disagree about the time, so the database they share tells it.
            clock = select(func.extract("epoch", func.clock_timestamp()))
            now = float(connection.execute(clock).scalar_one()) if self.shared else time.time()
            if 0 <= now - counted <= longest_gap:
                seconds += now - counted
            connection.execute(update(uptime).values(seconds=seconds, counted=now))
        return float(seconds)

    def load(self, game: str, after: int = 0) -> StoredTable | None:
        columns = games.c.code, games.c.snapshot, games.c.rules, games.c.version, games.c.due
        with self.reading() as connection:
            row = connection.execute(select(*columns).where(games.c.id == game)).first()
            if row is None:
                return None
            # The upper bound keeps the entries in step with the snapshot that was read.
            entries = connection.execute(
                select(commands.c.version, commands.c.kind, commands.c.body)
                .where(commands.c.game == game, commands.c.version.between(after + 1, row.version))
                .order_by(commands.c.version)
            )
            log = [(version, kind, body) for version, kind, body in entries]
            return StoredTable(row.code, row.snapshot, row.rules, log, row.version, row.due)

    def has_command(self, game: str, seat: int, command: str) -> bool:
        query = select(commands.c.version).where(
            commands.c.game == game, commands.c.seat == seat, commands.c.command == command
        )
        with self.reading() as connection:
            return connection.execute(query).first() is not None

    def find(self, code: str) -> str | None:
        with self.reading() as connection:
            return connection.execute(select(games.c.id).where(games.c.code == code)).scalar()

    def listed(self, ids: Sequence[str] | None, limit: int | None) -> list[ListedRow]:
        """These games, or with None any games; the latest first."""
        query = _LISTED if ids is None else _LISTED.where(games.c.id.in_(ids))
        with self.reading() as connection:
            rows = connection.execute(query.order_by(games.c.updated.desc()).limit(limit))
            return [ListedRow(*row) for row in rows]

    def soonest_due(self, limit: int) -> list[tuple[str, float]]:
        query = select(games.c.id, games.c.due).where(games.c.due.is_not(None))
        with self.reading() as connection:
            rows = connection.execute(query.order_by(games.c.due).limit(limit))
            return [(game, due) for game, due in rows]

    def ping(self) -> None:
        with self.reading() as connection:
            connection.execute(select(uptime.c.id)).all()
