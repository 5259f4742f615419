"""All the tables of one app: making, finding, loading and dropping them."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Final, TypeVar

from transmuta.app import keeping, limits
from transmuta.app.live.history import History, restore
from transmuta.app.live.live_table import LiveTable
from transmuta.app.live.services import Services
from transmuta.app.ports import StoredTable, Visitor
from transmuta.app.refusals import Conflict, Refused
from transmuta.app.tables import flow, lobby, saved
from transmuta.app.tables.amending import Amendment
from transmuta.app.tables.table import Table
from transmuta.app.work.queue import Job, Lane

# Past this many actions, going through a game is long work.
LONG_GAME: Final = 3_000

_NO_LOG: Final = 2**30
_ID: Final = re.compile("[0-9a-f]{16}")

Result = TypeVar("Result")

log = logging.getLogger("transmuta.tables")


def is_table_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


class Tables:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.in_memory: dict[str, LiveTable] = {}
        self.closing = False
        self._storage = services.storage
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    def end_polls(self) -> None:
        """Answers those who wait for a version, so that they don't hold up a shutdown."""
        self.closing = True
        for live in self.in_memory.values():
            live.end_polls()

    def close(self) -> None:
        for live in self.in_memory.values():
            live.close()

    async def create(
        self, plan: lobby.Plan, visitor: Visitor, table_id: str | None = None
    ) -> Table:
        """With an id that exists, gives that table: two people may ask for one rematch."""
        settings, today = self.services.settings, self.services.clock.calendar()
        plan = replace(plan, expires=keeping.expiry(settings, today, keeping.UNPLAYED_TABLE_DAYS))
        room = keeping.room_for(visitor, settings)
        while True:
            draft = lobby.open_table(table_id or lobby.new_id(), plan, self.services.uptime.now())
            flow.settle(draft)
            table = draft.table
            try:
                await self._storage.create(
                    [saved.change_of(draft)], table.code, saved.rules_json(table.rules), room=room
                )
            except Conflict:
                if table_id is not None and await self._storage.listed([table_id], 1):
                    return await self.table(table_id, visitor)
                continue  # The short code is taken.
            # One that has a past is loaded like any other, which gives it its log.
            if not plan.steps and table.id not in self.in_memory and table.id not in self._loading:
                history = History()
                history.add([saved.Told(draft.entry, draft.frames)], table)
                self._admit(table, history, visitor)
            return table

    async def live(self, table_id: str, visitor: Visitor) -> LiveTable:
        live = self.in_memory.get(table_id)
        if live is not None and not live.gone:
            live.used = self.services.clock.monotonic()
            return live
        loading = self._loading.get(table_id)
        if loading is None:
            loading = self._loading[table_id] = asyncio.create_task(self._load(table_id, visitor))
            # Whoever asked may have gone by the time that it fails.
            loading.add_done_callback(lambda task: task.cancelled() or task.exception())
        return await asyncio.shield(loading)

    async def current(self, table_id: str, visitor: Visitor) -> LiveTable:
        """With all that any app has acknowledged."""
        live = await self.live(table_id, visitor)
        if self._storage.shared or live.behind:
            await live.refresh()
        return live

    async def table(self, table_id: str, visitor: Visitor) -> Table:
        return (await self.current(table_id, visitor)).table

    async def _load(self, table_id: str, visitor: Visitor) -> LiveTable:
        try:
            table, history = await self.study(table_id, visitor, Job(restore, table_id), Lane.GAME)
        finally:
            del self._loading[table_id]
        shared_rules = saved.rules_of(saved.rules_json(table.rules))
        return self._admit(saved.lightened(table, shared_rules), history, visitor, behind=True)

    def _admit(
        self, table: Table, history: History, visitor: Visitor, behind: bool = False
    ) -> LiveTable:
        live = self.in_memory[table.id] = LiveTable(self.services, table, history, visitor.address)
        # What changed while it was being read found no table to go to.
        live.behind = self._storage.shared or behind
        live.start_bots()
        return live

    async def stored(self, table_id: str, after: int = 0) -> StoredTable:
        stored = await self._storage.load(table_id, after) if is_table_id(table_id) else None
        if stored is None:
            raise Refused("no_such_game")
        return stored

    async def snapshot(self, table_id: str) -> saved.Snapshot:
        stored = await self.stored(table_id, _NO_LOG)
        with saved.reading():
            return saved.snapshot_in(stored.snapshot)

    async def study(
        self,
        table_id: str,
        visitor: Visitor,
        job: Job[Result],
        lane: Lane | None = None,
    ) -> Result:
        """Runs a job whose first argument is the table as it is stored."""
        live = self.in_memory.get(table_id)
        if lane is None:
            lane = Lane.STUDY if live and live.table.length > LONG_GAME else Lane.PAGE
        job.fetch = partial(self.stored, table_id)
        try:
            return await self.services.work.run(visitor.address, lane, job)
        except Refused as refusal:
            if refusal.code == "damaged_game":
                log.error("table %s is damaged: %s", table_id, refusal.params.pop("cause", ""))
            raise

    async def delete(self, table_id: str) -> None:
        try:
            await self._storage.delete(table_id)
        finally:  # It may be deleted even so. If not, its pages load it again.
            self.drop([table_id])

    def drop(self, table_ids: Iterable[str]) -> None:
        for table_id in table_ids:
            if live := self.in_memory.pop(table_id, None):
                live.close()

    async def amend(self, table_id: str, change: Callable[[Amendment], None]) -> None:
        """Changes a table's seats or chat, whether or not it is in memory."""
        for _ in range(limits.ATTEMPTS):
            stored = await self.stored(table_id, _NO_LOG)
            amendment = Amendment(stored.snapshot)
            change(amendment)
            if not amendment.changes_anything:
                return
            try:
                await self._storage.append(amendment.change(table_id, stored))
            except Conflict:
                continue
            if live := self.in_memory.get(table_id):
                await live.refresh()
            return
        raise Refused("busy")
