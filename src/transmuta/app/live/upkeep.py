"""What an app does unasked: clocks, stalled bots, idle tables, and word from other apps."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Any, Final

from transmuta.app import keeping, limits
from transmuta.app.live.tables import Tables
from transmuta.app.live.viewers import PRESENCE_SECONDS
from transmuta.app.ports import Notice, Visitor
from transmuta.app.refusals import Refused, Unavailable

if TYPE_CHECKING:
    from transmuta.app.tournaments.running import Tournaments

_DUE_A_TICK: Final = 200
_IDLE_TABLES: Final = 2_000

log = logging.getLogger("transmuta.tables")


class Upkeep:
    def __init__(self, tables: Tables, tournaments: "Tournaments | None") -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._services = tables.services
        self._storage = tables.services.storage
        self._tasks: set[asyncio.Task[None]] = set()
        self._waking: set[str] = set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        settings = self._services.settings
        await self._services.uptime.start()
        self._spawn(self.look_in_on_clocks())
        self._spawn(_every(self._services.host.tick, self.wake_due))
        self._spawn(_every(min(1.0, settings.idle_seconds), self.tidy))
        if self._tournaments:
            self._spawn(_every(1, self._tournaments.advance_due))
            if settings.expiring or settings.keep_days is not None:
                self._spawn(_every(60, self._expire))
        if self._storage.shared:
            self._spawn(_every(self._services.host.tick, self._announce))
            self._spawn(_every(PRESENCE_SECONDS / 3, self._announce_all))
        try:
            async with self._storage.listening(self._hear, self._refresh_all):
                yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            with contextlib.suppress(Unavailable):
                await self._services.uptime.stop()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def look_in_on_clocks(self) -> None:
        """Loads the live games whose clocks were running, so that they wait if nobody returns."""
        with contextlib.suppress(Unavailable):
            for table_id, due in await self._storage.soonest_due(_IDLE_TABLES):
                if due <= self._services.uptime.now() + limits.CLOCK_HIGH:
                    with contextlib.suppress(Refused):
                        await self._tables.live(table_id, Visitor())

    async def wake_due(self) -> None:
        uptime, in_memory = self._services.uptime, self._tables.in_memory
        # Bots that wait for a worker are overdue, and must not hide the clocks behind them.
        busy = {each for each, live in in_memory.items() if live.bots_at_work}
        soonest = await self._storage.soonest_due(_DUE_A_TICK + len(busy))
        # An app with nothing to time writes nothing, so an idle laptop's disk can rest.
        # One of several can't know what the others are timing, and must keep up with them.
        timing = soonest or any(live.awaits_program for live in in_memory.values())
        if (timing or self._storage.shared) and uptime.uncounted >= 0.5:
            await uptime.count()
        for table_id, due in soonest:
            if due <= uptime.now() and table_id not in self._waking and table_id not in busy:
                self._waking.add(table_id)
                self._spawn(self._wake(table_id))

    async def _wake(self, table_id: str) -> None:
        try:
            await (await self._tables.live(table_id, Visitor())).wake()
        except Refused as refusal:  # Unless it is damaged, it is still due at the next tick.
            if refusal.code == "damaged_game":
                with contextlib.suppress(Unavailable):
                    await self._storage.clear_due(table_id)
        finally:
            self._waking.discard(table_id)

    async def tidy(self) -> None:
        services, in_memory = self._services, self._tables.in_memory
        idle = []
        for table_id, live in in_memory.items():
            if live.viewers.forget_the_silent() or live.viewers.recounted:
                live.viewers.tell_presence(live.table)
            if live.presence_unnoted:
                self._spawn(live.note_presence())
            if not live.in_use:
                idle.append((live.used, table_id))
            elif live.behind:
                self._spawn(self._refresh(table_id))
        oldest = services.clock.monotonic() - services.settings.idle_seconds
        for rank, (used, table_id) in enumerate(sorted(idle, reverse=True)):
            if used < oldest or rank >= _IDLE_TABLES:
                del in_memory[table_id]
        if not self._storage.shared:
            services.unannounced.clear()

    async def _refresh(self, table_id: str) -> None:
        live = self._tables.in_memory.get(table_id)
        if live is not None and not live.refresh_queued:
            with contextlib.suppress(Refused):
                await live.refresh()

    async def _expire(self) -> None:
        services = self._services
        storage, now, days = (
            services.host.tournaments,
            services.clock.calendar(),
            services.settings.keep_days,
        )
        untouched_since = None if days is None else now - days * keeping.DAY
        while storage and (gone := await storage.delete_expired(now, untouched_since)):
            self._tables.drop(gone)

    def _refresh_all(self) -> None:
        for table_id in self._tables.in_memory:
            self._spawn(self._refresh(table_id))

    def _hear(self, notice: Notice) -> None:
        in_memory = self._tables.in_memory
        for table_id in notice.changed:
            if table_id in in_memory:
                self._spawn(self._refresh(table_id))
        for table_id, presence in notice.present.items():
            live = in_memory.get(table_id)
            if live is not None and live.viewers.hear(notice.sender, presence):
                live.viewers.tell_presence(live.table)
                # It may be new to this table, and not know who is connected here.
                self._services.unannounced.add(table_id)

    async def _announce_all(self) -> None:
        in_memory = self._tables.in_memory
        self._services.unannounced.update(each for each in in_memory if in_memory[each].viewers.all)

    async def _announce(self) -> None:
        in_memory, unannounced = self._tables.in_memory, self._services.unannounced
        present = {each: in_memory[each].viewers.here() for each in unannounced & in_memory.keys()}
        unannounced.clear()
        if present:
            await self._storage.announce(present)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Unavailable:
            pass  # The storage has logged it, and the chore comes round again.
        except Exception:
            log.exception("upkeep failed")
        await asyncio.sleep(seconds)
