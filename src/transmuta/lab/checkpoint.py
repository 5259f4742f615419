"""The batches of a study that isn't finished, on disk, so that it can go on after a stop."""

import sqlite3
import zlib
from pathlib import Path
from typing import Final

from transmuta.lab.batches import Batch, Job
from transmuta.lab.errors import BadStudy

FORMAT: Final = 1


class Checkpoint:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._db = sqlite3.connect(path, isolation_level=None)
            found = self._db.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.Error as error:
            raise BadStudy(f"{path} can't keep the games played ({error}); delete it") from None
        if found not in (0, FORMAT):
            self._db.close()
            raise BadStudy(f"{path} was made by another version of the lab; delete it")
        # A batch can always be played again, so it isn't worth waiting for the disk.
        self._db.executescript(
            f"""
            PRAGMA synchronous = OFF;
            PRAGMA cache_size = -256;
            PRAGMA user_version = {FORMAT};
            CREATE TABLE IF NOT EXISTS batches (
                series TEXT, start INTEGER, stop INTEGER, rows BLOB, stops BLOB,
                PRIMARY KEY (series, start, stop)
            );
            """
        )

    def get(self, job: Job) -> Batch | None:
        found = self._db.execute(
            "SELECT rows, stops FROM batches WHERE series = ? AND start = ? AND stop = ?",
            (job.series.key, job.start, job.stop),
        ).fetchone()
        return Batch(*map(zlib.decompress, found)) if found else None

    def put(self, job: Job, batch: Batch) -> None:
        values = (job.series.key, job.start, job.stop, *[zlib.compress(part, 1) for part in batch])
        try:
            self._db.execute("INSERT OR REPLACE INTO batches VALUES (?, ?, ?, ?, ?)", values)
        except sqlite3.Error as error:
            raise OSError(f"{self._path}: {error}") from error

    def close(self, *, finished: bool) -> None:
        empty = self._db.execute("SELECT 1 FROM batches LIMIT 1").fetchone() is None
        self._db.close()
        if finished or empty:
            self._path.unlink(missing_ok=True)
