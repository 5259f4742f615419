"""A consistent copy of a database that may be in use, as one SQLite file."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, delete, func, insert, inspect, select, text
from sqlalchemy.exc import SQLAlchemyError

from transmuta.files.writing import replacing
from transmuta.server.storage.database import database_url, name_of, open_database, postgres_engine
from transmuta.server.storage.failures import BadDatabase, cause_of
from transmuta.server.storage.integrity import broken_games, broken_tournaments, damage_in
from transmuta.server.storage.schema import REVISION, games, metadata, tournaments


def back_up(address: str, target: Path) -> int:
    """Returns the number of games copied. `target` is replaced only by a whole, sound copy."""
    url = database_url(address)
    if url.drivername == "sqlite" and target.exists() and target.samefile(_file_of(url)):
        raise BadDatabase(f"{target} is the database itself")
    try:
        with replacing(target) as draft:
            count, damage = _copy(url, draft)
            if damage:
                aside = draft.replace(target.with_name(f"{target.name}.damaged"))
                raise BadDatabase(
                    f"{damage}, so {target} was not written. "
                    f"The copy, with the sound games too, is {aside}"
                )
    except OSError as error:
        raise BadDatabase(f"can't write {target}: {error.strerror}") from None
    return count


def _file_of(url: URL) -> Path:
    path = Path(url.database or "")
    if not path.is_file():
        raise BadDatabase(f"there is no database at {path}")
    return path


def _copy(url: URL, target: Path) -> tuple[int, str | None]:
    """Returns the number of games, and which games or tournaments are damaged, if any are."""
    target.touch(0o600)
    try:
        if url.drivername == "sqlite":
            _copy_file(_file_of(url), target)
        else:
            _copy_postgres(url, target)
        with closing(sqlite3.connect(target)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")
            if damage := damage_in(copy):
                raise BadDatabase(f"{name_of(url)} is damaged, so nothing was copied: {damage}")
            # Pages are copied whole, with what is left in them of rows that were erased.
            copy.execute("VACUUM")
            (count,) = copy.execute("SELECT count(*) FROM games").fetchone()
            if broken := broken_games(copy):
                return (
                    count,
                    f"{len(broken)} of {count} games are damaged ({', '.join(broken[:5])})",
                )
            if broken := broken_tournaments(copy):
                return count, f"the tournament {broken[0]} is damaged"
            return count, None
    except (SQLAlchemyError, sqlite3.Error) as error:
        raise BadDatabase(f"can't copy {name_of(url)}: {cause_of(error)}") from None
    finally:
        for suffix in ("-wal", "-shm", "-journal"):
            target.with_name(target.name + suffix).unlink(missing_ok=True)


def restore(backup: Path, address: str) -> int:
    """Loads a backup into a database that has no games. Returns the number of games."""
    with tempfile.TemporaryDirectory() as folder:
        # Opening may migrate it, and the backup itself is to stay as it is.
        working = Path(folder, "games.sqlite3")
        count, _ = _copy(URL.create("sqlite", database=str(backup)), working)
        source, target = open_database(str(working)), open_database(address)
        name = name_of(target.url)
        try:
            with source.connect() as reader, target.begin() as writer:
                counts = (select(func.count()).select_from(each) for each in (games, tournaments))
                if any(writer.execute(query).scalar_one() for query in counts):
                    raise BadDatabase(f"{name} has games already: restore into an empty one")
                _copy_rows(reader, writer)
        except SQLAlchemyError as error:
            raise BadDatabase(f"can't restore into {name}: {cause_of(error)}") from None
        finally:
            source.dispose()
            target.dispose()
    return count


def _copy_file(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer)


def _copy_postgres(url: URL, path: Path) -> None:
    source = postgres_engine(url).execution_options(isolation_level="REPEATABLE READ")
    target = open_database(str(path))
    try:
        with source.connect() as reader, target.begin() as writer:
            revision = reader.execute(text("SELECT version_num FROM alembic_version")).scalar()
            if revision is None or revision > REVISION:
                raise BadDatabase("back up with the version of Transmuta that serves the database")
            _copy_rows(reader, writer)
    finally:
        source.dispose()
        target.dispose()


def _copy_rows(reader: Connection, writer: Connection) -> None:
    """Revisions have only added tables and empty columns, so older rows fit as they are."""
    found = inspect(reader)
    for table in metadata.sorted_tables:
        if not found.has_table(table.name):
            continue
        writer.execute(delete(table))
        columns = [table.c[column["name"]] for column in found.get_columns(table.name)]
        rows = reader.execute(select(*columns).execution_options(yield_per=2_000))
        for part in rows.mappings().partitions():
            writer.execute(insert(table), [dict(row) for row in part])
