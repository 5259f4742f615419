"""All the tables of one server process: making, finding, loading and dropping them."""

import asyncio
import logging
import re
import time
from collections.abc import Callable
from typing import Final, TypeVar

from sqlalchemy import Engine

from transmuta.engine.notation import parse_action
from transmuta.files import write_record

from ..metrics import Metrics
from ..settings import Settings
from ..storage.failures import Conflict
from ..storage.store import Store
from ..tables import flow, lobby, saved
from ..tables.denied import Denied
from ..tables.log import standing_steps
from ..tables.table import Draft, Table
from .audience import LOG_ACTIONS
from .room import Room, Services
from .saves import Save, Saves
from .thinking import Thinking
from .uptime import Uptime

ID_PATTERN: Final = "^[0-9a-f]{16}$"
_DAMAGE: Final = (ValueError, KeyError, TypeError, IndexError, AttributeError)

Result = TypeVar("Result")

log = logging.getLogger("transmuta.tables")


class Hall:
    def __init__(self, settings: Settings, engine: Engine, metrics: Metrics) -> None:
        self.settings = settings
        self.store = Store(engine)
        self.saves = Saves(self.store, metrics)
        self.services = Services(self.saves, Uptime(self.saves), Thinking(metrics), metrics)
        self.rooms: dict[str, Room] = {}
        self.closing = False
        self._loading: dict[str, asyncio.Task[Room]] = {}
        metrics.tables.set_function(lambda: len(self.rooms))

    def end_polls(self) -> None:
        """Answers those who wait for a version, so that they don't hold up a shutdown."""
        self.closing = True
        for room in self.rooms.values():
            room.end_polls()

    async def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self.services.thinking.close()
        await self.saves.close()

    async def create(self, plan: lobby.Plan, table_id: str | None = None) -> Table:
        """With an id that exists, gives that table: two people may ask for one rematch."""
        if await self.saves.read(self.store.count) >= self.settings.max_tables:
            raise Denied("too_many_tables", limit=self.settings.max_tables)
        while True:
            draft = await self.saves.read(self._open, table_id or lobby.new_id(), plan)
            try:
                await self.saves.create(draft)
            except Conflict:
                same = await self.saves.read(self.store.summaries, [draft.table.id], 1)
                if table_id is not None and same:
                    return await self.table(table_id)
                continue  # The short code is taken.
            await self.room(draft.table.id)
            return draft.table

    def _open(self, table_id: str, plan: lobby.Plan) -> Draft:
        draft = lobby.open_table(table_id, plan, self.services.uptime.now())
        flow.settle(draft)
        return draft

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is not None and not room.gone:
            room.used = time.monotonic()
            return room
        loading = self._loading.get(table_id)
        if loading is None:
            loading = self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(loading)

    async def current(self, table_id: str) -> Room:
        """The room, with all that any server has acknowledged."""
        room = await self.room(table_id)
        if self.store.shared or room.behind:
            await room.refresh()
        return room

    async def table(self, table_id: str) -> Table:
        return (await self.current(table_id)).table

    async def _load(self, table_id: str) -> Room:
        try:
            room = await self.read(table_id, lambda save: self._replay(table_id, save))
        finally:
            del self._loading[table_id]
        # A notice that came while it was being read found no room to go to.
        room.behind = self.store.shared
        self.rooms[table_id] = room
        room.start_bots()
        return room

    def _replay(self, table_id: str, save: Save) -> Room:
        start = saved.blank(table_id, save.code, save.rules, len(save.snapshot["seats"]))
        table, shown = saved.advanced(start, save.snapshot, save.entries, LOG_ACTIONS)
        room = Room(self.services, table)
        for entry, steps in zip(save.entries, shown, strict=True):
            room.audience.remember(entry, steps)
        return room

    async def read(self, table_id: str, reader: Callable[[Save], Result]) -> Result:
        """Runs `reader` on a table as it is stored, off the event loop."""

        def work() -> Result:
            try:
                save = self.saves.load(table_id) if re.fullmatch(ID_PATTERN, table_id) else None
                if save is None:
                    raise Denied("no_such_game")
                return reader(save)
            except _DAMAGE as error:
                log.error("table %s is damaged: %r", table_id, error)
                raise Denied("damaged_game") from None

        return await self.saves.read(work)

    async def record(self, table_id: str) -> str:
        """Without replaying it, so a game that no longer loads can still be saved."""

        def written(save: Save) -> str:
            actions = [parse_action(action) for _, action in standing_steps(save.entries)]
            return write_record(len(save.snapshot["seats"]), save.rules, actions)

        return await self.read(table_id, written)

    async def delete(self, table_id: str) -> None:
        await self.saves.write(self.store.delete, table_id)
        room = self.rooms.pop(table_id, None)
        if room is not None:
            room.close()
