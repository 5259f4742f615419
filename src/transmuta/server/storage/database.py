"""Opening a database and bringing it up to date."""

import os
import sqlite3
from contextlib import ExitStack
from pathlib import Path

import filelock
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from transmuta.server.storage.failures import BadDatabase, cause_of
from transmuta.server.storage.schema import REVISION
from transmuta.server.storage.scrubbing import owe_scrub

MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x7472616E


def database_url(address: str) -> URL:
    """Accepts `sqlite:///FILE`, `postgresql://...` and the path of an SQLite file."""
    if "://" not in address:
        return URL.create("sqlite", database=address)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise BadDatabase("the database's URL can't be read") from None
    backend = url.drivername.partition("+")[0]
    if backend in ("postgres", "postgresql"):
        if "@" in f"{url.host}{url.database}":
            raise BadDatabase("in the database's URL, write a password's @ as %40")
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise BadDatabase(f"{backend} is not supported: use sqlite:///FILE or postgresql://...")
    if url.database in (None, "", ":memory:"):
        raise BadDatabase("SQLite needs a file, as in sqlite:///games.sqlite3")
    return url.set(drivername="sqlite")


def name_of(url: URL) -> str:
    """For messages. A password may be in the query too."""
    if url.drivername == "sqlite":
        return url.database or ""
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def lock_for_server(address: str) -> ExitStack:
    """Two servers on one SQLite file would not hear each other. The system frees a dead one's."""
    url, held = database_url(address), ExitStack()
    if url.drivername == "sqlite":
        path = Path(url.database or "").resolve()
        try:
            held.enter_context(filelock.FileLock(f"{path}.lock", blocking=False))
        except filelock.Timeout:
            raise BadDatabase(
                f"another Transmuta server is using {path}. Stop it, or give this one its own "
                "database; several servers can share one only on PostgreSQL"
            ) from None
        except OSError as error:
            raise BadDatabase(f"can't open the database {path}: {error.strerror}") from None
    return held


def open_database(address: str) -> Engine:
    url = database_url(address)
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else postgres_engine(url)
        _migrate(engine)
    except SQLAlchemyError as error:
        raise BadDatabase(f"can't open the database {name_of(url)}: {cause_of(error)}") from None
    except OSError as error:
        raise BadDatabase(f"can't open the database {name_of(url)}: {error.strerror}") from None
    return engine


def _sqlite(url: URL) -> Engine:
    path = Path(url.database or "")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    # Each size of batch has two statements of its own.
    options = {"timeout": 5, "cached_statements": 512}
    engine = create_engine(url, connect_args=options, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def postgres_engine(url: URL) -> Engine:
    # Without these, a host that vanishes is waited for until the system gives up.
    patience = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
    url = url.set(query={**patience, **url.query, "client_encoding": "utf8"})
    try:
        return create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise BadDatabase("PostgreSQL needs the extra: pip install '.[postgres]'") from None


def _migrate(engine: Engine) -> None:
    """In one transaction and under a lock: servers may start together, or be killed midway."""
    with engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            _require_unicode(connection)
            connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _MIGRATION_LOCK})
        stored = _revision(connection)
        if stored is not None and stored > REVISION:
            raise BadDatabase(f"the database was written by a newer Transmuta (revision {stored})")
        if stored != REVISION:
            # Alembic is slow to import, and most starts don't need it.
            from alembic import command, config

            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(settings, "head")
            if stored is not None:
                owe_scrub(connection)
        connection.commit()


def _require_unicode(connection: Connection) -> None:
    encoding = connection.execute(text("SHOW server_encoding")).scalar()
    if encoding != "UTF8":
        raise BadDatabase(
            f"the database's encoding is {encoding}, and names need UTF8. Make another with "
            "`createdb --encoding=UTF8 --template=template0`; `transmuta backup` moves any games"
        )


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()
