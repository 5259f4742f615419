"""Getting what was erased out of an SQLite file.

`secure_delete` zeroes a row, but not the copies that were left where pages were rearranged, nor
those in the write-ahead log. Only rebuilding the file removes them, and no command can be saved
meanwhile. So a small file is rebuilt at once, and a large one when nobody is playing.
"""

import contextlib
import sqlite3
import time
from typing import Any, Final

from sqlalchemy import Connection

SMALL_BYTES: Final = 16 * 1024 * 1024
QUIET_SECONDS: Final = 60.0
# It rests this many times as long as it took.
_REST: Final = 20
_RETRY_SECONDS: Final = 5.0


def owe_scrub(connection: Connection) -> None:
    """Noted in the file, with the erasure, so that a crash or another process can't lose it."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA user_version=1")


class Scrubber:
    def __init__(self) -> None:
        self._rested = 0.0

    def scrub(self, database: sqlite3.Connection, quiet: bool) -> None:
        """If that is owed, and this is a good moment."""

        def pragma(text: str) -> Any:
            return database.execute(f"PRAGMA {text}").fetchone()[0]

        if not pragma("user_version") or time.monotonic() < self._rested:
            return
        if not quiet and pragma("page_count") * pragma("page_size") > SMALL_BYTES:
            return
        began, changes = time.monotonic(), pragma("data_version")
        rest = _RETRY_SECONDS
        with contextlib.suppress(sqlite3.OperationalError):  # It is busy, or the disk is full.
            database.execute("VACUUM")
            if empty_log(database) and pragma("data_version") == changes:
                database.execute("PRAGMA user_version=0")
                rest = 0
        self._rested = time.monotonic() + rest + _REST * (time.monotonic() - began)

    def wake(self) -> None:
        self._rested = 0.0


def empty_log(database: sqlite3.Connection) -> bool:
    """Fails soon if a reader, such as a backup, still needs it: commands wait meanwhile."""
    (patience,) = database.execute("PRAGMA busy_timeout").fetchone()
    database.execute("PRAGMA busy_timeout=200")
    try:
        return not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        database.execute(f"PRAGMA busy_timeout={patience}")
