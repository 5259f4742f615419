"""Whether there is room for more games. Those that tournaments have yet to make count too."""

from typing import Final

from sqlalchemy import Connection, func, select, true

from transmuta.app.ports import Room
from transmuta.app.refusals import Refused
from transmuta.server.storage.schema import games, tournaments

_LOCK: Final = 0x726F6F6D


def check_room(connection: Connection, room: Room, added: int) -> None:
    """In the transaction that has just `added` them, so that no two take the same place."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    free = room.all - _held(connection, None) + added
    own = room.share - _held(connection, room.maker) + added if room.maker else free
    if free <= 0:
        raise Refused("too_many_tables", limit=room.all)
    if own <= 0:
        raise Refused("share_used", limit=room.share)
    if added > min(free, own):
        raise Refused("no_room_for_games", games=added, room=min(free, own))


def _held(connection: Connection, maker: str | None) -> int:
    made = (
        select(func.count()).select_from(games).where(games.c.maker == maker if maker else true())
    )
    planned = select(func.coalesce(func.sum(tournaments.c.planned), 0)).where(
        tournaments.c.maker == maker if maker else true()
    )
    return int(connection.scalar(select(made.scalar_subquery() + planned.scalar_subquery())) or 0)
