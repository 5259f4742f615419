"""The app's storage in IndexedDB, which every tab of the site shares. store.js has the queries."""

import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

import msgspec

from transmuta.app.ports import Change, ListedRow, Notice, Presence, Room, StoredTable
from transmuta.app.refusals import Conflict, Unavailable
from transmuta.browser.workers import OwnWorker


class IndexedStorage:
    shared = True

    def __init__(
        self, store: Any, worker: OwnWorker, on_saved: Callable[[ListedRow], None]
    ) -> None:
        self._store = store
        self._worker = worker
        self._on_saved = on_saved
        self._tab = secrets.token_hex(6)

    async def _ask(self, query: str, *arguments: object) -> Any:
        with self._worker.giving_way():
            text = await self._store.ask(query, msgspec.json.encode(arguments).decode())
        result, failure = msgspec.json.decode(text)
        if failure == "ConstraintError":
            raise Conflict
        if failure:
            raise Unavailable(
                "browser_full" if failure == "QuotaExceededError" else "browser_storage"
            )
        return result

    def _tell(self, notice: Notice) -> None:
        self._store.tell(msgspec.json.encode(notice).decode())

    async def create(
        self,
        changes: Sequence[Change],
        code: str,
        rules: str,
        updated: float | None = None,
        room: Room | None = None,
    ) -> None:
        rows = [change._asdict() for change in changes]
        await self._ask("create", rows, code, rules, updated or time.time())
        if updated is None:  # An import brings many at once, and then asks for the list.
            self._on_saved(ListedRow(changes[0].game, time.time(), changes[-1].snapshot))

    async def append(self, *changes: Change) -> None:
        await self._ask("append", [change._asdict() for change in changes], time.time())
        self._on_saved(ListedRow(changes[0].game, time.time(), changes[-1].snapshot))
        self._tell(Notice(self._tab, changed=[changes[0].game]))

    async def delete(self, game: str) -> None:
        await self._ask("delete", game)
        self._tell(Notice(self._tab, changed=[game]))

    async def load(self, game: str, after: int = 0) -> StoredTable | None:
        found = await self._ask("load", game, after)
        return StoredTable(*found) if found else None

    async def has_command(self, game: str, seat: int, command: str) -> bool:
        return bool(await self._ask("hasCommand", game, seat, command))

    async def find(self, code: str) -> str | None:
        return await self._ask("find", code) or None

    async def listed(self, ids: Sequence[str] | None, limit: int) -> list[ListedRow]:
        return [ListedRow(*row) for row in await self._ask("listed", ids, limit)]

    async def soonest_due(self, limit: int) -> list[tuple[str, float]]:
        return [(game, due) for game, due in await self._ask("soonestDue", limit)]

    async def clear_due(self, game: str) -> None:
        await self._ask("clearDue", game)

    async def count_uptime(self, longest_gap: float) -> float:
        return float(await self._ask("countUptime", time.time(), longest_gap))

    async def announce(self, present: dict[str, Presence]) -> None:
        self._tell(Notice(self._tab, present=present))

    @asynccontextmanager
    async def listening(
        self, on_notice: Callable[[Notice], None], on_gap: Callable[[], None]
    ) -> AsyncIterator[None]:
        from pyodide.ffi import create_proxy

        hear = create_proxy(lambda text: on_notice(msgspec.json.decode(text, type=Notice)))
        self._store.listen(hear)
        yield
