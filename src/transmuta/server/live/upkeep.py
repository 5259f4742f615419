"""What a server does unasked: clocks, stalled bots, idle tables, and word from other servers."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from typing import Any, Final

from ..storage.failures import Unavailable
from ..storage.notices import Listener, announce_presence
from ..tables.denied import Denied
from .audience import PRESENCE_SECONDS, Presence
from .hall import Hall

TICK: Final = 0.25
_DUE_A_TICK: Final = 200
_IDLE_ROOMS: Final = 2_000

log = logging.getLogger("transmuta.tables")


class Upkeep:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._tasks: set[asyncio.Task[None]] = set()
        self._waking: set[str] = set()
        self._counted = 0.0

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        hall = self._hall
        await hall.services.uptime.start()
        self._spawn(_every(TICK, self._wake_due))
        self._spawn(_every(min(1.0, hall.settings.idle_seconds), self._tidy))
        if hall.settings.keep_days is not None:
            self._spawn(_every(60, self._expire))
        listener = self._listen() if hall.store.shared else None
        try:
            yield
        finally:
            if listener is not None:
                await asyncio.to_thread(listener.stop)
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _wake_due(self) -> None:
        hall, uptime = self._hall, self._hall.services.uptime
        soonest = await hall.saves.read(hall.store.soonest_due, _DUE_A_TICK)
        # A lone server with nothing due writes nothing, so an idle laptop's disk can rest.
        if (soonest or hall.store.shared) and time.monotonic() - self._counted >= 2 * TICK:
            self._counted = time.monotonic()
            await uptime.count()
        for table_id, due in soonest:
            if due <= uptime.now() and table_id not in self._waking:
                self._waking.add(table_id)
                self._spawn(self._wake(table_id))

    async def _wake(self, table_id: str) -> None:
        hall = self._hall
        try:
            await (await hall.room(table_id)).wake()
        except Denied as refusal:
            if refusal.code == "damaged_game":
                with contextlib.suppress(Unavailable):
                    await hall.saves.write(hall.store.clear_due, table_id)
        except Unavailable:
            pass  # It is still due at the next tick.
        finally:
            self._waking.discard(table_id)

    async def _tidy(self) -> None:
        hall = self._hall
        idle = []
        for table_id, room in hall.rooms.items():
            if room.audience.forget_silent_servers() or room.audience.recounted:
                room.audience.tell_presence(room.table)
            if not room.in_use:
                idle.append((room.used, table_id))
            elif room.behind:
                self._spawn(self._refresh(table_id))
        oldest = time.monotonic() - hall.settings.idle_seconds
        for rank, (used, table_id) in enumerate(sorted(idle, reverse=True)):
            if used < oldest or rank >= _IDLE_ROOMS:
                del hall.rooms[table_id]
        if not hall.store.shared:
            hall.services.unannounced.clear()

    async def _refresh(self, table_id: str) -> None:
        room = self._hall.rooms.get(table_id)
        if room is not None and not room.refresh_queued:
            with contextlib.suppress(Unavailable, Denied):
                await room.refresh()

    async def _expire(self) -> None:
        hall = self._hall
        moment = time.time() - (hall.settings.keep_days or 0) * 86_400
        for table_id in await hall.saves.read(hall.store.untouched_since, moment, 1_000):
            await hall.delete(table_id)

    def _listen(self) -> Listener:
        soon = asyncio.get_running_loop().call_soon_threadsafe
        listener = Listener(
            self._hall.store.engine,
            on_notice=lambda notice: soon(self._hear, notice),
            on_connect=lambda: soon(self._refresh_all),
        )
        listener.start()
        self._spawn(_every(TICK, self._announce))
        self._spawn(_every(PRESENCE_SECONDS / 3, self._announce_all))
        return listener

    def _refresh_all(self) -> None:
        for table_id in self._hall.rooms:
            self._spawn(self._refresh(table_id))

    def _hear(self, notice: dict[str, Any]) -> None:
        hall = self._hall
        if notice["from"] == hall.store.server:
            return
        for table_id in notice.get("changed", ()):
            if table_id in hall.rooms:
                self._spawn(self._refresh(table_id))
        for table_id, (players, spectators) in notice.get("present", {}).items():
            room = hall.rooms.get(table_id)
            if room is not None and room.audience.hear(notice["from"], (players, spectators)):
                room.audience.tell_presence(room.table)
                # It may be new to this table, and not know who is connected here.
                hall.services.unannounced.add(table_id)

    async def _announce_all(self) -> None:
        watched = (
            table_id for table_id, room in self._hall.rooms.items() if room.audience.watchers
        )
        self._hall.services.unannounced.update(watched)

    async def _announce(self) -> None:
        hall, unannounced = self._hall, self._hall.services.unannounced
        present: dict[str, Presence] = {
            table_id: hall.rooms[table_id].audience.here()
            for table_id in unannounced & hall.rooms.keys()
        }
        unannounced.clear()

        def announce() -> None:
            with hall.store.writing() as connection:
                announce_presence(connection, hall.store.server, present)

        if present:
            await hall.saves.write(announce)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Unavailable:
            pass  # `Saves` has logged it, and the chore comes round again.
        except Exception:
            log.exception("upkeep failed")
        await asyncio.sleep(seconds)
