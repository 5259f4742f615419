"""The queries about tournaments. Blocking, like those of `store`."""

import time

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from transmuta.app.ports import ListedRow, NewGames, Room, StoredTournament, TournamentRow
from transmuta.app.refusals import Conflict
from transmuta.server.storage.changes import write_changes
from transmuta.server.storage.room import check_room
from transmuta.server.storage.schema import games, tournaments
from transmuta.server.storage.scrubbing import owe_scrub
from transmuta.server.storage.store import BLANK, Store

_OWN_GAMES = games.c.tournament == tournaments.c.id
_EDITION = select(tournaments.c.version + func.coalesce(tournaments.c.news, 0)).where(
    tournaments.c.id == bindparam("name")
)
# So that one round of expiry never keeps the writer for long.
_TABLES_AT_ONCE = 200
_TOURNAMENTS_AT_ONCE = 5


def load(store: Store, name: str) -> StoredTournament | None:
    """The games are read second, so every game that the tournament names is among them."""
    with store.reading() as connection:
        query = select(tournaments.c.version, tournaments.c.body).where(tournaments.c.id == name)
        row = connection.execute(query).first()
        if row is None:
            return None
        own = connection.execute(
            select(games.c.id, games.c.snapshot).where(games.c.tournament == name)
        )
        return StoredTournament(row.version, row.body, {each.id: each.snapshot for each in own})


def edition(store: Store, name: str) -> int | None:
    with store.reading() as connection:
        found: int | None = connection.scalar(_EDITION, {"name": name})
    return found


def listed(store: Store, limit: int | None) -> list[ListedRow]:
    query = select(tournaments.c.id, tournaments.c.updated, tournaments.c.body)
    with store.reading() as connection:
        rows = connection.execute(query.order_by(tournaments.c.updated.desc()).limit(limit))
        return [ListedRow(*row) for row in rows]


def save(store: Store, row: TournamentRow, new: NewGames, room: Room) -> None:
    values, column = {**row._asdict(), "updated": time.time()}, tournaments.c
    before = (column.id == row.id) & (column.version == row.version - 1)
    with store.writing() as connection:
        if row.version == 1:
            maker, planned = room.maker, 0
            connection.execute(insert(tournaments).values(maker=maker, **values))
        else:
            found = connection.execute(select(column.maker, column.planned).where(before)).first()
            changed = connection.execute(update(tournaments).where(before).values(values)).rowcount
            if found is None or not changed:
                raise Conflict
            maker, planned = found
        if new.games:
            shared = {"rules": new.rules, "tournament": row.id, "maker": maker, **BLANK}
            rows = [{"id": change.game, "code": code, **shared} for change, code in new.games]
            connection.execute(insert(games), rows)
            write_changes(connection, [change for change, _ in new.games])
        if planned is not None and (added := row.planned + len(new.games) - planned) > 0:
            check_room(connection, room._replace(maker=maker), added)


def due(store: Store) -> list[str]:
    going = exists().where(_OWN_GAMES, games.c.ended.is_(False))
    stage = tournaments.c.stage
    unsettled = (stage == "unsettled") | tournaments.c.planned.is_(None)
    query = select(tournaments.c.id).where(unsettled | ((stage == "playing") & ~going))
    with store.reading() as connection:
        return list(connection.execute(query).scalars())


def delete_one(store: Store, name: str) -> list[str]:
    with store.writing() as connection:
        return _delete(store, connection, tournaments.c.id == name)


def _delete(store: Store, connection: Connection, which: ColumnElement[bool]) -> list[str]:
    """The tournament goes first, so that it can make no game in between."""
    names = connection.scalars(delete(tournaments).where(which).returning(tournaments.c.id)).all()
    if not names:
        return []
    owe_scrub(connection)
    return store.delete_games(connection, games.c.tournament.in_(names))


def delete_expired(store: Store, now: float, untouched_since: float | None) -> list[str]:
    table = games.c.expires < now
    played = exists().where(_OWN_GAMES, games.c.expires.is_(None))
    tournament = (tournaments.c.expires < now) & ~played
    if untouched_since is not None:
        alive = (games.c.updated >= untouched_since) | games.c.due.is_not(None)
        table |= ~alive
        tournament |= (tournaments.c.updated < untouched_since) & ~exists().where(_OWN_GAMES, alive)
    table &= games.c.tournament.is_(None)
    with store.reading() as connection:
        tables = connection.scalars(select(games.c.id).where(table).limit(_TABLES_AT_ONCE)).all()
        query = select(tournaments.c.id).where(tournament).limit(_TOURNAMENTS_AT_ONCE)
        names = connection.scalars(query).all()
    # The conditions are asked again, since somebody may have played just now.
    with store.writing() as connection:
        gone = _delete(store, connection, tournaments.c.id.in_(names) & tournament)
        return gone + store.delete_games(connection, games.c.id.in_(tables) & table)
