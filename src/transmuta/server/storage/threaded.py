"""The app's storage on a server: the queries, run in threads so that the event loop never waits."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar

from transmuta.app.ports import (
    Change,
    ListedRow,
    NewGames,
    Notice,
    Presence,
    Room,
    StoredTable,
    StoredTournament,
    TournamentRow,
)
from transmuta.app.refusals import Conflict, Unavailable
from transmuta.server.metrics import Metrics
from transmuta.server.storage import tournaments
from transmuta.server.storage.changes import LARGEST_BATCH
from transmuta.server.storage.database import lock_for_server, open_database
from transmuta.server.storage.failures import cause_of
from transmuta.server.storage.integrity import IntegrityWatch
from transmuta.server.storage.notices import Listener
from transmuta.server.storage.scrubbing import QUIET_SECONDS
from transmuta.server.storage.store import Store

# How long the server stays unhealthy after a query has met damage.
_DAMAGE_SECONDS = 60
# How often a server on SQLite looks whether `transmuta admin` has changed anything.
LOOK_SECONDS = 0.25

Result = TypeVar("Result")

log = logging.getLogger("transmuta.storage")


class ThreadedStorage:
    def __init__(self, address: str, metrics: Metrics, serving: bool = True) -> None:
        """One that is not `serving` may be open beside a server."""
        self._lock = lock_for_server(address) if serving else contextlib.ExitStack()
        self._serving = serving
        self._store = store = Store(open_database(address))
        self._watch = (
            None if store.shared else IntegrityWatch(Path(store.engine.url.database or ""))
        )
        self._metrics = metrics
        self._writer = ThreadPoolExecutor(1, "transmuta-writer")
        self._readers = ThreadPoolExecutor(4, "transmuta-reader")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._complained = self._met_damage = float("-inf")
        self._committed = time.monotonic()

    @property
    def shared(self) -> bool:
        return self._store.shared

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        if self._watch is not None:
            await self._watch.close()
        self._readers.shutdown()
        await self._scrub(quiet=self._serving, last_chance=True)
        await self._write(self._store.close)
        self._writer.shutdown()
        self._lock.close()

    async def check_health(self) -> None:
        await self._read(self._store.ping)
        met_damage = time.monotonic() - self._met_damage < _DAMAGE_SECONDS
        if met_damage or (self._watch is not None and await self._watch.damaged()):
            raise Unavailable("database_damaged")

    async def _read(self, query: Callable[..., Result], *args: object) -> Result:
        return await self._run(self._readers, query, *args)

    async def _write(self, query: Callable[..., Result], *args: object) -> Result:
        return await self._run(self._writer, query, *args)

    async def _run(
        self, threads: ThreadPoolExecutor, query: Callable[..., Result], *args: object
    ) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, query, *args)
        except Unavailable as error:
            self._metrics.failures.inc()
            now = time.monotonic()
            if error.code == "database_damaged":
                self._met_damage = now
            if now - self._complained > 10:
                self._complained = now
                log.error("the database is unavailable: %s", cause_of(error.__cause__ or error))
            raise

    async def create(
        self,
        changes: Sequence[Change],
        code: str,
        rules: str,
        updated: float | None = None,
        room: Room | None = None,
    ) -> None:
        await self._write(self._store.create, changes, code, rules, updated, room)

    async def _scrub(self, quiet: bool = False, last_chance: bool = False) -> None:
        if not self.shared:
            with contextlib.suppress(Unavailable):  # It stays owed.
                await self._write(self._store.scrub, quiet, last_chance)

    async def delete(self, game: str) -> None:
        await self._write(self._store.delete, game)
        await self._scrub()

    async def load(self, game: str, after: int = 0) -> StoredTable | None:
        return await self._read(self._store.load, game, after)

    async def has_command(self, game: str, seat: int, command: str) -> bool:
        return await self._read(self._store.has_command, game, seat, command)

    async def find(self, code: str) -> str | None:
        return await self._read(self._store.find, code)

    async def listed(self, ids: Sequence[str] | None, limit: int | None) -> list[ListedRow]:
        return await self._read(self._store.listed, ids, limit)

    async def soonest_due(self, limit: int) -> list[tuple[str, float]]:
        return await self._read(self._store.soonest_due, limit)

    async def clear_due(self, game: str) -> None:
        await self._write(self._store.clear_due, game)

    async def count_uptime(self, longest_gap: float) -> float:
        return await self._write(self._store.count_uptime, longest_gap)

    async def load_tournament(self, name: str) -> StoredTournament | None:
        return await self._read(tournaments.load, self._store, name)

    async def edition_of(self, name: str) -> int | None:
        return await self._read(tournaments.edition, self._store, name)

    async def save_tournament(self, row: TournamentRow, new: NewGames, room: Room) -> None:
        await self._write(tournaments.save, self._store, row, new, room)

    async def tournaments_listed(self, limit: int | None) -> list[ListedRow]:
        return await self._read(tournaments.listed, self._store, limit)

    async def tournaments_due(self) -> list[str]:
        return await self._read(tournaments.due, self._store)

    async def delete_tournament(self, name: str) -> list[str]:
        gone = await self._write(tournaments.delete_one, self._store, name)
        await self._scrub()
        return gone

    async def delete_expired(self, now: float, untouched_since: float | None) -> list[str]:
        return await self._write(tournaments.delete_expired, self._store, now, untouched_since)

    async def announce(self, present: dict[str, Presence]) -> None:
        await self._write(self._store.announce, present)

    @asynccontextmanager
    async def listening(
        self, on_notice: Callable[[Notice], None], on_gap: Callable[[], None]
    ) -> AsyncIterator[None]:
        if not self.shared:
            looking = asyncio.create_task(self._look_around(on_gap))
            try:
                yield
            finally:
                looking.cancel()
            return
        loop = asyncio.get_running_loop()

        def hear(notice: Notice) -> None:
            if notice.sender != self._store.server:
                loop.call_soon_threadsafe(on_notice, notice)

        listener = Listener(self._store.engine, hear, lambda: loop.call_soon_threadsafe(on_gap))
        listener.start()
        try:
            yield
        finally:
            await asyncio.to_thread(listener.stop)

    async def _look_around(self, on_gap: Callable[[], None]) -> None:
        seen = None
        while True:
            with contextlib.suppress(Unavailable):
                quiet = time.monotonic() - self._committed > QUIET_SECONDS
                before, seen = seen, await self._write(self._store.look_around, quiet)
                if before not in (None, seen):
                    on_gap()
            await asyncio.sleep(LOOK_SECONDS)

    async def append(self, *changes: Change) -> None:
        """Single ones that wait together share one commit."""
        if len(changes) > 1:
            await self._write(self._store.append, changes)
            return
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((changes[0], done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done
        if changes[0].speakers is not None:
            await self._scrub()

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch = self._waiting[:LARGEST_BATCH]
                del self._waiting[:LARGEST_BATCH]
                await self._commit(batch)
        finally:
            self._flushing = None

    async def _commit(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        started = time.perf_counter()
        failure = None
        try:
            await self._write(self._store.append, [change for change, _ in batch])
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                for one in batch:
                    await self._commit([one])
                return
            failure = error
        else:
            self._committed = time.monotonic()
            self._metrics.commands.inc(len(batch))
            self._metrics.commits.observe(time.perf_counter() - started)
        for _, done in batch:
            if done.cancelled():
                continue
            if failure is None:
                done.set_result(None)
            else:
                done.set_exception(failure)
