"""The batches of a study that isn't finished, on disk, so that it can go on after a stop.

A batch serves only the code that played it. Those of a user's bot are dropped once any module or
file that its process had read is changed.
"""

import sqlite3
import sys
import zlib
from pathlib import Path
from typing import Any, Final

from transmuta.lab.batches import Batch, Job
from transmuta.lab.code import stamp_of
from transmuta.lab.errors import BadStudy

FORMAT: Final = 1

_CREATE: Final = """CREATE TABLE IF NOT EXISTS batches (
    series TEXT, start INTEGER, stop INTEGER, rows BLOB, stops BLOB,
    PRIMARY KEY (series, start, stop)
)"""
_CREATE_FILES: Final = """CREATE TABLE IF NOT EXISTS files (
    series TEXT, path TEXT, stamp TEXT, PRIMARY KEY (series, path, stamp)
)"""


def _key(job: Job) -> str:
    # From another folder, a bot's name may mean another module.
    return job.code + job.series.key + (str(sys.path) if job.series.has_guests else "")


class Checkpoint:
    def __init__(self, path: Path) -> None:
        self._path = path
        # For each series that has been checked, the files that it is known to depend on.
        self._files: dict[str, set[tuple[str, str]]] = {}
        try:
            self._db = sqlite3.connect(path, isolation_level=None)
            found = self._db.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.Error as error:
            raise BadStudy(f"{path} can't keep the games played ({error}); delete it") from None
        if found not in (0, FORMAT):
            self._db.close()
            raise BadStudy(f"{path} was made by another version of the lab; delete it")
        # A batch can always be played again, so it isn't worth waiting for the disk.
        self._execute("PRAGMA synchronous = OFF")
        self._execute("PRAGMA cache_size = -256")
        try:
            self._execute(f"PRAGMA user_version = {FORMAT}")
            self._execute(_CREATE)
            self._execute(_CREATE_FILES)
        except OSError:
            self.close(finished=False)
            raise

    def _execute(self, statement: str, *values: object) -> Any:
        """Its rows."""
        try:
            return self._db.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise OSError(f"{self._path}: {error}") from error

    def _checked(self, job: Job) -> str:
        """Its series' key, once the batches that other files played are gone."""
        key = _key(job)
        if key not in self._files:
            files = set(self._execute("SELECT path, stamp FROM files WHERE series = ?", key))
            if any(stamp_of(path) != stamp for path, stamp in files):
                self._execute("DELETE FROM batches WHERE series = ?", key)
                self._execute("DELETE FROM files WHERE series = ?", key)
                files = set()
            self._files[key] = files
        return key

    def get(self, job: Job) -> Batch | None:
        query = "SELECT rows, stops FROM batches WHERE series = ? AND start = ? AND stop = ?"
        for rows, stops in self._execute(query, self._checked(job), job.start, job.stop):
            return Batch(zlib.decompress(rows), zlib.decompress(stops))
        return None

    def put(self, job: Job, batch: Batch) -> bool:
        """Whether it is kept."""
        if job.series.has_guests and batch.files is None:
            return False
        key = self._checked(job)
        new = (batch.files or {}).items() - self._files[key]
        parts = [zlib.compress(part, 1) for part in (batch.rows, batch.stops)]
        self._execute("BEGIN")
        for path, stamp in new:
            self._execute("INSERT INTO files VALUES (?, ?, ?)", key, path, stamp)
        insert = "INSERT OR REPLACE INTO batches VALUES (?, ?, ?, ?, ?)"
        self._execute(insert, key, job.start, job.stop, *parts)
        self._execute("COMMIT")
        self._files[key] |= new
        return True

    def close(self, *, finished: bool) -> None:
        try:
            empty = not self._execute("SELECT 1 FROM batches LIMIT 1")
        except OSError:
            empty = True  # A full disk left it with no table.
        self._db.close()
        if finished or empty:
            self._path.unlink(missing_ok=True)
