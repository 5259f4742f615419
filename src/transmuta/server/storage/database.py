"""Opening a database and bringing it up to date."""

import os
import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from .failures import BadDatabase, Unavailable
from .schema import REVISION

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
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise BadDatabase(f"{backend} is not supported: use sqlite:///FILE or postgresql://...")
    if url.database in (None, "", ":memory:"):
        raise BadDatabase("SQLite needs a file, as in sqlite:///games.sqlite3")
    return url.set(drivername="sqlite")


def open_database(address: str) -> Engine:
    url = database_url(address)
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
        _migrate(engine)
    except SQLAlchemyError as error:
        raise BadDatabase(f"can't open the database {url}: {Unavailable(error)}") from None
    except OSError as error:
        raise BadDatabase(f"can't open the database {url}: {error.strerror}") from None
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
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: URL) -> Engine:
    # Without these, a host that vanishes is waited for until the system gives up.
    patience = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
    try:
        return create_engine(
            url.set(query={**patience, **url.query}), pool_pre_ping=True, hide_parameters=True
        )
    except ImportError:
        raise BadDatabase("PostgreSQL needs the extra: pip install '.[postgres]'") from None


def _migrate(engine: Engine) -> None:
    """In one transaction and under a lock: servers may start together, or be killed midway."""
    with engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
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
        connection.commit()


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()
