"""A consistent copy of a database that may be in use, as one SQLite file."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, create_engine, delete, func, insert, select, text
from sqlalchemy.exc import SQLAlchemyError

from .database import database_url, open_database
from .failures import BadDatabase, Unavailable
from .schema import REVISION, games, metadata


def back_up(address: str, target: Path) -> int:
    """Returns the number of games copied. `target` appears whole or not at all."""
    url = database_url(address)
    if url.drivername == "sqlite":
        source = Path(url.database or "")
        if not source.is_file():
            raise BadDatabase(f"there is no database at {source}")
        if target.exists() and target.samefile(source):
            raise BadDatabase(f"{target} is the database itself")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            partial = Path(folder, "games.sqlite3")
            if url.drivername == "sqlite":
                _copy_file(source, partial)
            else:
                _copy_postgres(address, partial)
            with closing(sqlite3.connect(partial)) as copy:
                copy.execute("PRAGMA journal_mode=DELETE")
                (count,) = copy.execute("SELECT count(*) FROM games").fetchone()
            partial.chmod(0o600)
            os.replace(partial, target)
    except SQLAlchemyError as error:
        raise BadDatabase(f"can't back up {url}: {Unavailable(error)}") from None
    except sqlite3.Error as error:
        raise BadDatabase(f"can't back up {url}: {error}") from None
    except OSError as error:
        raise BadDatabase(f"can't write {target}: {error.strerror}") from None
    return int(count)


def restore(backup: Path, address: str) -> int:
    """Loads a backup into a database that has no games. Returns the number of games."""
    with tempfile.TemporaryDirectory() as folder:
        # Opening may migrate it, and the backup itself is to stay as it is.
        working = Path(folder, "games.sqlite3")
        count = back_up(str(backup), working)
        source, target = open_database(str(working)), open_database(address)
        try:
            with source.connect() as reader, target.begin() as writer:
                if writer.execute(select(func.count()).select_from(games)).scalar_one():
                    raise BadDatabase(f"{target.url} has games already: restore into an empty one")
                _copy_rows(reader, writer)
        except SQLAlchemyError as error:
            raise BadDatabase(f"can't restore into {target.url}: {Unavailable(error)}") from None
        finally:
            source.dispose()
            target.dispose()
    return count


def _copy_file(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer)


def _copy_postgres(address: str, path: Path) -> None:
    source = create_engine(database_url(address), isolation_level="REPEATABLE READ")
    target = open_database(str(path))
    try:
        with source.connect() as reader, target.begin() as writer:
            revision = reader.execute(text("SELECT version_num FROM alembic_version")).scalar()
            if revision != REVISION:
                raise BadDatabase("back up with the version of Transmuta that serves the database")
            _copy_rows(reader, writer)
    finally:
        source.dispose()
        target.dispose()


def _copy_rows(reader: Connection, writer: Connection) -> None:
    for table in metadata.sorted_tables:
        writer.execute(delete(table))
        rows = reader.execute(select(table).execution_options(yield_per=2_000))
        for part in rows.mappings().partitions():
            writer.execute(insert(table), [dict(row) for row in part])
