"""Storage as the event loop sees it: tables in, tables out, and no blocking."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

import orjson

from transmuta import Rules
from transmuta.files import rules_from_request

from ..metrics import Metrics
from ..storage.changes import LARGEST_BATCH, Change
from ..storage.failures import Conflict, Unavailable
from ..storage.store import Store
from ..tables import saved
from ..tables.log import Entry, entry_of
from ..tables.table import Draft

BOT_GRACE = 3.0
"""Seconds after which any server may make a bot's move that the first one has not made."""

Result = TypeVar("Result")
Signature = tuple[int, str]
"""A seat (0 for a spectator) and the id that it gave to a command."""

log = logging.getLogger("transmuta.storage")


@dataclass(frozen=True, slots=True)
class Save:
    code: str
    snapshot: dict[str, Any]
    rules_json: str
    entries: list[Entry]

    @property
    def rules(self) -> Rules:
        return rules_of(self.rules_json)


@lru_cache(maxsize=256)
def rules_of(stored: str) -> Rules:
    """Tables with the same rules share one object, and so its tables of distances."""
    return rules_from_request(orjson.loads(stored))


def rules_json(rules: Rules) -> str:
    return orjson.dumps(rules.to_dict()).decode()


class Saves:
    def __init__(self, store: Store, metrics: Metrics) -> None:
        self.store = store
        self._metrics = metrics
        self._writer = ThreadPoolExecutor(1, "transmuta-writer")
        self._readers = ThreadPoolExecutor(4, "transmuta-reader")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._complained = float("-inf")

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._readers.shutdown()
        await self.write(self.store.close)
        self._writer.shutdown()

    async def read(self, query: Callable[..., Result], *args: object) -> Result:
        return await self._run(self._readers, query, *args)

    async def write(self, query: Callable[..., Result], *args: object) -> Result:
        return await self._run(self._writer, query, *args)

    async def _run(
        self, threads: ThreadPoolExecutor, query: Callable[..., Result], *args: object
    ) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, query, *args)
        except Unavailable as error:
            self._metrics.failures.inc()
            if time.monotonic() - self._complained > 10:
                self._complained = time.monotonic()
                log.error("the database is unavailable: %s", error)
            raise

    def load(self, table_id: str, after: int = 0) -> Save | None:
        """Blocks: call it through `read`."""
        stored = self.store.load(table_id, after)
        if stored is None:
            return None
        entries = [
            entry_of(number, kind, orjson.loads(body)) for number, kind, body in stored.entries
        ]
        return Save(stored.code, orjson.loads(stored.snapshot), stored.rules, entries)

    async def has_command(self, table_id: str, signature: Signature) -> bool:
        seat, command = signature
        return await self.read(self.store.has_command, table_id, seat, _digest(command))

    async def create(self, draft: Draft) -> None:
        table = draft.table
        change = _change(draft, None)
        await self.write(self.store.create, change, table.code, rules_json(table.rules))

    async def append(self, draft: Draft, signature: Signature | None) -> None:
        """Returns once the command is durable. Those that wait together share one commit."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((_change(draft, signature), done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done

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
            await self.write(self.store.append, [change for change, _ in batch])
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                for one in batch:
                    await self._commit([one])
                return
            failure = error
        else:
            self._metrics.commands.inc(len(batch))
            self._metrics.commits.observe(time.perf_counter() - started)
        for _, done in batch:
            if done.cancelled():
                continue
            if failure is None:
                done.set_result(None)
            else:
                done.set_exception(failure)


def _digest(command: str) -> str:
    """An id may be any text; its digest fits any database's column."""
    return hashlib.sha256(command.encode()).hexdigest()[:32]


def _change(draft: Draft, signature: Signature | None) -> Change:
    table = draft.table
    due = None
    if table.bot_to_act is not None:
        due = draft.now + BOT_GRACE
    elif table.clock is not None and table.clock.player is not None:
        due = table.clock.deadline
    seat, command = (signature[0], _digest(signature[1])) if signature else (None, None)
    body = orjson.dumps(draft.entry.body()).decode()
    snapshot = orjson.dumps(saved.snapshot(table)).decode()
    return Change(table.id, table.version, seat, command, draft.entry.kind, body, snapshot, due)
