"""What an operator does to a database, whether or not servers are using it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple, TypeVar

from transmuta.app.app import App
from transmuta.app.live.tables import is_table_id
from transmuta.app.ports import Clock, Host, ListedRow, Settings
from transmuta.app.refusals import Refused
from transmuta.app.tables import chat, saved
from transmuta.app.tables.amending import Amendment
from transmuta.app.tournaments.names import likeness
from transmuta.app.tournaments.tournament import Tournament, tournament_in
from transmuta.server.metrics import Metrics
from transmuta.server.storage.threaded import LOOK_SECONDS, ThreadedStorage

Result = TypeVar("Result")


class Item(NamedTuple):
    """A game or a tournament. The `names` are those of its people."""

    kind: str
    id: str
    updated: float
    status: str
    title: str = ""
    names: tuple[str, ...] = ()
    tournament: str | None = None


class _ThisProcess:
    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return function(*arguments)


class Operator:
    def __init__(self, storage: ThreadedStorage) -> None:
        host = Host()
        host.tournaments = self._storage = storage
        self._app = App(Settings(), storage, Clock(), [_ThisProcess()], host)

    async def listed(self) -> list[Item]:
        """The latest first."""
        items = [
            *map(_tournament, await self._storage.tournaments_listed(None)),
            *map(_game, await self._storage.listed(None, None)),
        ]
        return sorted(items, key=lambda item: -item.updated)

    async def find(self, name: str) -> Item | None:
        if not is_table_id(name):
            return None
        if rows := await self._storage.listed([name], 1):
            return _game(rows[0])
        stored = await self._storage.load_tournament(name)
        return _tournament(ListedRow(name, 0, stored.body)) if stored else None

    async def delete(self, item: Item) -> None:
        await (self._app.tables if item.kind == "game" else self._app.tournaments).delete(item.id)

    async def rename(self, item: Item, old: str, new: str) -> None:
        """An entrant is renamed in the whole tournament, and so is its title if that is `old`."""

        def in_tournament(tournament: Tournament) -> None:
            if tournament.name and likeness(tournament.name) == likeness(old):
                tournament.name = new
            else:
                tournament.rename(_entrant(tournament, old), new)

        def in_game(amendment: Amendment) -> None:
            for player in _players(amendment, old):
                amendment.rename(player, new)

        await self._amend(item, in_tournament, in_game)

    async def erase(self, item: Item, name: str) -> None:
        await self._amend(
            item,
            lambda tournament: tournament.erase(_entrant(tournament, name)),
            lambda amendment: amendment.erase(_players(amendment, name)),
        )

    async def erase_chat(self, item: Item) -> None:
        """Everyone's, spectators' too; of a tournament, in all its games."""
        games = [item.id]
        if item.kind == "tournament":
            games = [*(await self._app.tournaments.stored(item.id)).games]
        for game in games:
            await self._app.tables.amend(game, lambda it: it.erase_chat(range(chat.SPECTATORS, 4)))

    async def _amend(
        self,
        item: Item,
        in_tournament: Callable[[Tournament], None],
        in_game: Callable[[Amendment], None],
    ) -> None:
        if tournament := item.id if item.kind == "tournament" else item.tournament:
            await self._app.services.uptime.count()
            await self._app.tournaments.amend(tournament, in_tournament)
        else:
            await self._app.tables.amend(item.id, in_game)

    async def close(self) -> None:
        await self._app.tournaments.close()
        self._app.tables.close()


@contextlib.asynccontextmanager
async def operating(address: str, changes: bool = True) -> AsyncIterator[Operator]:
    """When it ends, running servers have had time to notice any changes."""
    storage = ThreadedStorage(address, Metrics(), serving=False)
    operator = Operator(storage)
    try:
        yield operator
    finally:
        await operator.close()
        await storage.close()
    await asyncio.sleep(2 * LOOK_SECONDS if changes else 0)


def _game(row: ListedRow) -> Item:
    try:
        snapshot = saved.snapshot_in(row.snapshot)
    except ValueError:
        return Item("game", row.id, row.updated, "damaged")
    names = tuple(seat.name for seat in snapshot.seats if seat.name)
    return Item("game", row.id, row.updated, snapshot.status, "", names, snapshot.tournament)


def _tournament(row: ListedRow) -> Item:
    try:
        found = tournament_in(row.snapshot)
    except Refused:
        return Item("tournament", row.id, row.updated, "damaged")
    names = tuple(each.name for each in found.entrants)
    return Item("tournament", row.id, row.updated, found.status, found.name, names)


def _entrant(tournament: Tournament, name: str) -> int:
    for place, entrant in enumerate(tournament.entrants):
        if likeness(entrant.name) == likeness(name):
            return place
    raise Refused("no_such_entrant")


def _players(amendment: Amendment, name: str) -> list[int]:
    seats = enumerate(amendment.snapshot.seats, 1)
    found = [player for player, seat in seats if likeness(seat.name) == likeness(name)]
    if not found:
        raise Refused("no_such_player")
    return found
