"""Those who watch one table, and what each of them is sent.

A view holds only what changed, and the page merges it into the one before.
"""

import time
from collections import deque
from collections.abc import Sequence
from typing import Any, Final

import orjson

from transmuta.guide.description import describe

from ..tables.denied import Denied
from ..tables.log import Entry
from ..tables.seats import held
from ..tables.shown import Shown
from ..tables.table import Table
from . import views
from .watcher import Watcher

LOG_ACTIONS: Final = 150
CHAT_LINES: Final = 100
SPECTATORS: Final = 200
SEAT_SOCKETS: Final = 20
PRESENCE_SECONDS: Final = 15.0
"""How long another server's word on who is connected holds, unless it is repeated."""

Presence = tuple[list[int], int]
"""The players who are connected, and the number of spectators."""


class Audience:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self.recounted = False
        """Spectators came or went. Telling everyone of each would cost their number squared."""
        self._elsewhere: dict[str, tuple[Presence, float]] = {}
        self._log: deque[bytes] = deque(maxlen=LOG_ACTIONS)
        self._chat: deque[dict[str, Any]] = deque(maxlen=CHAT_LINES)

    def here(self) -> Presence:
        players = {player for watcher in self.watchers for player in watcher.mine}
        return sorted(players), sum(not watcher.mine for watcher in self.watchers)

    def everywhere(self) -> Presence:
        parts = [self.here(), *(presence for presence, _ in self._elsewhere.values())]
        players = {player for connected, _ in parts for player in connected}
        return sorted(players), sum(spectators for _, spectators in parts)

    def _company(self, table: Table) -> dict[str, Any]:
        connected, spectators = self.everywhere()
        return views.company(table, connected, spectators)

    def hear(self, server: str, presence: Presence) -> bool:
        """Notes who is connected to another server. Returns whether that is news."""
        before = self._elsewhere.get(server)
        self._elsewhere[server] = (presence, time.monotonic() + PRESENCE_SECONDS)
        return before is None or before[0] != presence

    def forget_silent_servers(self) -> bool:
        now = time.monotonic()
        silent = [server for server, (_, until) in self._elsewhere.items() if until < now]
        for server in silent:
            del self._elsewhere[server]
        return bool(silent)

    def admit(self, watcher: Watcher, table: Table, now: float) -> None:
        watcher.mine = held(table.seats, watcher.hashes)
        if not watcher.mine and self.everywhere()[1] >= SPECTATORS:
            raise Denied("too_many_spectators", limit=SPECTATORS)
        if watcher.mine and sum(w.mine == watcher.mine for w in self.watchers) >= SEAT_SOCKETS:
            raise Denied("too_many_tabs", limit=SEAT_SOCKETS)
        self.watchers.add(watcher)
        self.greet(watcher, table, now)

    def greet(self, watcher: Watcher, table: Table, now: float) -> None:
        """Sends all that there is to know."""
        view = {
            **views.fixed(table),
            **self._company(table),
            **views.standing(table, now),
            "fresh": True,
            "mine": watcher.mine,
            "yours": [p for p, seat in enumerate(table.seats, 1) if seat.local and watcher.local],
            "state": table.game.state(),
            "guide": _guide(table) if table.to_act in watcher.mine else None,
            "log": [orjson.Fragment(line) for line in self._log],
            "chat": list(self._chat),
        }
        watcher.post(orjson.dumps(view))

    def remember(self, entry: Entry, shown: Sequence[Shown]) -> None:
        for _ in range(min(entry.dropped, len(self._log))):
            self._log.pop()
        for step in shown:
            self._log.append(step.line)
        if entry.chat:
            self._chat.append(entry.chat)

    def tell(
        self,
        before: Table,
        table: Table,
        entries: Sequence[Entry],
        shown: Sequence[Shown],
        now: float,
    ) -> None:
        if not self.watchers:
            return
        view = views.standing(table, now)
        reseated = _company_of(before) != _company_of(table)
        if reseated:
            self.reseat(table)
            view.update(self._company(table))
        if not shown:
            view["state"] = table.game.state()
        for entry in entries:
            if entry.dropped:
                view["undone"] = True
            if entry.chat:
                view.setdefault("said", []).append(entry.chat)
        steps = b",".join([step.entry() for step in shown])
        opening = b"".join([orjson.dumps(view)[:-1], b',"entries":[', steps, b"]"])
        to_act, guide = table.to_act, b""
        for watcher in self.watchers:
            own = b',"mine":' + orjson.dumps(watcher.mine) if reseated else b""
            if to_act in watcher.mine:
                guide = guide or orjson.dumps(_guide(table))
                watcher.post(b"".join((opening, own, b',"guide":', guide, b"}")))
            else:
                watcher.post(b"".join((opening, own, b',"guide":null}')))

    def reseat(self, table: Table) -> None:
        for watcher in self.watchers:
            watcher.mine = held(table.seats, watcher.hashes)

    def tell_presence(self, table: Table, but: Watcher | None = None) -> None:
        self.recounted = False
        message = orjson.dumps(self._company(table))
        for watcher in self.watchers:
            if watcher is not but:
                watcher.post(message)


def _company_of(table: Table) -> tuple[object, ...]:
    return table.status, table.seats, table.rematch


def _guide(table: Table) -> dict[str, Any] | None:
    player = table.to_act
    return None if player is None or table.bot_to_act else describe(table.game, player)
