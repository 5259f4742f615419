"""One table in memory. Its commands run one at a time: decide, save, then tell."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from transmuta import IllegalAction

from ..metrics import Metrics
from ..storage.failures import Conflict, Unavailable
from ..tables import absence, flow, limits, moves, saved
from ..tables.denied import Denied
from ..tables.log import Entry
from ..tables.shown import Shown
from ..tables.table import Draft, Table
from .audience import LOG_ACTIONS, Audience
from .saves import Saves, Signature
from .thinking import Thinking
from .uptime import Uptime
from .watcher import Watcher

_ATTEMPTS: Final = 8

log = logging.getLogger("transmuta.tables")


@dataclass(frozen=True)
class Services:
    """What all the rooms of a server share."""

    saves: Saves
    uptime: Uptime
    thinking: Thinking
    metrics: Metrics
    unannounced: set[str] = field(default_factory=set)
    """Tables whose company here changed since other servers were last told."""


class Room:
    def __init__(self, services: Services, table: Table) -> None:
        self.table = table
        self.audience = Audience()
        self.used = time.monotonic()
        self.behind = False
        """The database may hold versions that this room has not seen."""
        self.refresh_queued = False
        """A read of the database is yet to begin, so another need not be asked for."""
        self.gone = False
        self._services = services
        self._lock = asyncio.Lock()
        self._bots: asyncio.Task[None] | None = None
        self._polls: set[asyncio.Event] = set()

    @property
    def in_use(self) -> bool:
        return bool(self.audience.watchers or self._polls or self._bots or self._lock.locked())

    async def run(
        self, kind: str, command: Callable[[Draft], None], signature: Signature | None = None
    ) -> Table:
        """Saves a command and tells of it. One whose signature is stored plays nothing."""
        async with self._lock:
            self.used = time.monotonic()
            for _ in range(_ATTEMPTS):
                if self.behind:
                    await self._catch_up()
                try:
                    draft = self._decide(kind, command)
                except (Denied, IllegalAction) as refusal:
                    if await self._catch_up():
                        continue
                    if await self._was_saved(signature):
                        return self.table
                    self._services.metrics.refusals.labels(refusal.code).inc()
                    raise
                try:
                    await self._services.saves.append(draft, signature)
                except Conflict:
                    await self._catch_up()
                    if await self._was_saved(signature):
                        return self.table
                    continue
                except BaseException:
                    self.behind = True  # It may be stored all the same, now or in a moment.
                    raise
                self._adopt(draft.table, [draft.entry], [draft.shown])
                self.start_bots()
                return self.table
        raise Denied("busy")

    def _decide(self, kind: str, command: Callable[[Draft], None]) -> Draft:
        if self.gone:
            raise Denied("no_such_game")
        # The margin lets a game that was stopped for its length be played again.
        if self.table.version >= limits.LOG_ENTRIES + 100:
            raise Denied("game_too_long", limit=limits.GAME_ACTIONS)
        draft = Draft(self.table, kind, self._services.uptime.now())
        command(draft)
        flow.settle(draft)
        return draft

    async def _was_saved(self, signature: Signature | None) -> bool:
        saves = self._services.saves
        return signature is not None and await saves.has_command(self.table.id, signature)

    async def refresh(self) -> Table:
        self.refresh_queued = True
        try:
            await self._lock.acquire()
        finally:
            self.refresh_queued = False
        try:
            await self._catch_up()
        finally:
            self._lock.release()
        return self.table

    async def _catch_up(self) -> bool:
        """Takes in what other servers saved. Returns whether there was anything."""
        saves = self._services.saves
        try:
            save = await saves.read(saves.load, self.table.id, self.table.version)
        except BaseException:
            self.behind = True
            raise
        self.behind = False
        if save is None:
            self.close()
            raise Denied("no_such_game")
        if not save.entries:
            return False
        table, shown = saved.advanced(self.table, save.snapshot, save.entries, LOG_ACTIONS)
        self._adopt(table, save.entries, shown)
        return True

    def _adopt(self, table: Table, entries: Sequence[Entry], shown: Sequence[list[Shown]]) -> None:
        before, self.table = self.table, table
        audience, now = self.audience, self._services.uptime.now()
        steps: list[Shown] = []
        for entry, part in zip(entries, shown, strict=True):
            audience.remember(entry, part)
            steps += part
        if len(entries) > 1 and len(steps) != table.length - before.length:
            # An undo among them, or too many: the actions can't be shown one by one.
            audience.reseat(table)
            for watcher in audience.watchers:
                audience.greet(watcher, table, now)
        else:
            audience.tell(before, table, entries, steps, now)
        if before.seats != table.seats:
            self._services.unannounced.add(table.id)
        self.end_polls()

    def enter(self, watcher: Watcher) -> None:
        self.audience.admit(watcher, self.table, self._services.uptime.now())
        self._company_changed(watcher)

    def leave(self, watcher: Watcher) -> None:
        self.audience.watchers.discard(watcher)
        self._company_changed(watcher)

    def _company_changed(self, watcher: Watcher) -> None:
        self.used = time.monotonic()
        if watcher.mine:
            self.audience.tell_presence(self.table, but=watcher)
        else:
            self.audience.recounted = True
        self._services.unannounced.add(self.table.id)

    async def changed(self, seconds: float) -> None:
        """Waits for the next version, but no longer than this."""
        event = asyncio.Event()
        self._polls.add(event)
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(event.wait(), seconds)
        finally:
            self._polls.discard(event)

    def end_polls(self) -> None:
        for event in self._polls:
            event.set()

    def close(self) -> None:
        """The table was deleted, or the server is stopping. Pages reconnect to learn which."""
        self.gone = True
        if self._bots is not None and self._bots is not asyncio.current_task():
            self._bots.cancel()
        for watcher in self.audience.watchers:
            watcher.dismiss()
        self.end_polls()

    async def wake(self) -> None:
        """Does what is due. Of several servers that try, the log lets one succeed."""
        clock = (await self.refresh()).clock
        if clock is not None and clock.has_run_out(self._services.uptime.now()):
            with contextlib.suppress(Denied):
                await self.run("timeout", absence.time_out)
        self.start_bots()

    def start_bots(self) -> None:
        if self._bots is None and not self.gone and self.table.bot_to_act is not None:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        try:
            while not self.gone and (name := self.table.bot_to_act) is not None:
                await self._play_bot(name, self.table)
        except (Unavailable, Denied):
            pass  # The table stays due, so the hall wakes it again.
        except Exception:
            log.exception("the bots of table %s stopped", self.table.id)
        finally:
            self._bots = None

    async def _play_bot(self, name: str, table: Table) -> None:
        seed = f"{table.id}/{table.to_act}"
        actions = await self._services.thinking.choose(name, table.game, seed)
        try:
            await self.run("bot", lambda draft: moves.play_for_bot(draft, table.played, actions))
        except Denied as refusal:
            if refusal.code != "old_version":
                raise
