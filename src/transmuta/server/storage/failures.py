"""What can go wrong in storage."""

import sqlite3

from sqlalchemy.exc import SQLAlchemyError

_POSTGRES_DISK_FULL = "53100"


class Conflict(Exception):
    """That version, or that command, is stored already. Nothing was written."""


class Unavailable(Exception):
    """The database is away or can't be written. A write may or may not have been stored."""

    def __init__(self, error: SQLAlchemyError) -> None:
        cause = getattr(error, "orig", None) or error
        super().__init__(str(cause).strip().partition("\n")[0])
        self.disk_full = (
            getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
        )


class BadDatabase(Exception):
    """The database can't be used at all; the message says why, for the person who runs it."""
