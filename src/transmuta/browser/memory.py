"""Storage for a browser that refuses IndexedDB. Games last until the page closes."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass

from transmuta.app.ports import Change, ListedRow, Notice, Presence, Room, StoredTable
from transmuta.app.refusals import Conflict


@dataclass
class _Game:
    code: str
    rules: str
    updated: float
    changes: list[Change]


class MemoryStorage:
    shared = False

    def __init__(self) -> None:
        self._games: dict[str, _Game] = {}

    async def create(
        self,
        changes: Sequence[Change],
        code: str,
        rules: str,
        updated: float | None = None,
        room: Room | None = None,
    ) -> None:
        if changes[0].game in self._games or await self.find(code):
            raise Conflict
        self._games[changes[0].game] = _Game(code, rules, updated or time.time(), [*changes])

    async def append(self, *changes: Change) -> None:
        change = changes[0]
        kept = self._games.get(change.game)
        repeated = change.command and await self.has_command(
            change.game, change.seat or 0, change.command
        )
        if kept is None or repeated or change.version != len(kept.changes) + 1:
            raise Conflict
        kept.changes[-1] = kept.changes[-1]._replace(snapshot="")
        kept.changes += changes
        kept.updated = time.time()

    async def delete(self, game: str) -> None:
        self._games.pop(game, None)

    async def load(self, game: str, after: int = 0) -> StoredTable | None:
        if (kept := self._games.get(game)) is None:
            return None
        entries = [(each.version, each.kind, each.body) for each in kept.changes[after:]]
        return StoredTable(kept.code, kept.changes[-1].snapshot, kept.rules, entries)

    async def has_command(self, game: str, seat: int, command: str) -> bool:
        changes = self._games[game].changes if game in self._games else []
        return any((each.seat, each.command) == (seat, command) for each in changes)

    async def find(self, code: str) -> str | None:
        return next((game for game, kept in self._games.items() if kept.code == code), None)

    async def listed(self, ids: Sequence[str] | None, limit: int) -> list[ListedRow]:
        rows = [
            ListedRow(game, kept.updated, kept.changes[-1].snapshot)
            for game, kept in self._games.items()
            if ids is None or game in ids
        ]
        return sorted(rows, key=lambda row: -row.updated)[:limit]

    async def soonest_due(self, limit: int) -> list[tuple[str, float]]:
        latest = [kept.changes[-1] for kept in self._games.values()]
        due = [(each.game, each.due) for each in latest if each.due is not None]
        return sorted(due, key=lambda each: each[1])[:limit]

    async def clear_due(self, game: str) -> None:
        changes = self._games[game].changes
        changes[-1] = changes[-1]._replace(due=None)

    async def count_uptime(self, longest_gap: float) -> float:
        return time.monotonic()

    async def announce(self, present: dict[str, Presence]) -> None:
        """No other tab has these games."""

    def listening(
        self, on_notice: Callable[[Notice], None], on_gap: Callable[[], None]
    ) -> AbstractAsyncContextManager[None]:
        return nullcontext()
