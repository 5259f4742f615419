"""One table in memory. Its commands run one at a time: decide, save, then tell."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Sequence

from transmuta.app import limits
from transmuta.app.live.history import LOG_ACTIONS, History
from transmuta.app.live.services import Services
from transmuta.app.live.viewers import Viewer, Viewers
from transmuta.app.refusals import Conflict, Refused
from transmuta.app.tables import absence, flow, moves, saved, time_limit
from transmuta.app.tables.saved import Signature, Told
from transmuta.app.tables.table import Draft, Table
from transmuta.engine.refusals import IllegalAction
from transmuta.steps import finish

log = logging.getLogger("transmuta.tables")


class LiveTable:
    def __init__(
        self, services: Services, table: Table, history: History, address: str | None
    ) -> None:
        self.table = table
        self.viewers = Viewers(services.clock, services.uptime, history)
        self.bots = services.bots
        self.used = services.clock.monotonic()
        self.address = address
        """Whose share of the workers its bots use: whoever made it, loaded it or last played."""
        self.behind = False
        """The storage may hold versions that are not here yet."""
        self.refresh_queued = False
        """A read of the storage is yet to begin, so another need not be asked for."""
        self.gone = False
        self._services = services
        self._lock = asyncio.Lock()
        self._bots: asyncio.Task[None] | None = None
        self._polls: set[asyncio.Event] = set()

    @property
    def bots_at_work(self) -> bool:
        return self._bots is not None

    @property
    def awaits_program(self) -> bool:
        """Whether a page is waiting out a program's grace."""
        player = self.table.to_act if self.viewers.all else None
        return player is not None and self.table.seat(player).program

    @property
    def in_use(self) -> bool:
        return bool(self.viewers.all or self._polls or self._bots or self._lock.locked())

    async def run(
        self, kind: str, command: Callable[[Draft], None], signature: Signature | None = None
    ) -> Table:
        """Saves a command and tells of it. One whose signature is stored plays nothing."""
        services = self._services
        async with self._lock:
            self.used = services.clock.monotonic()
            for _ in range(limits.ATTEMPTS):
                if self.behind:
                    await self._catch_up()
                try:
                    draft = self._decide(kind, command)
                except (Refused, IllegalAction) as refusal:
                    if await self._catch_up():
                        continue
                    if await self._was_saved(signature):
                        return self.table
                    services.host.count_refusal(refusal.code)
                    raise
                try:
                    await services.storage.append(saved.change_of(draft, signature))
                except Conflict:
                    await self._catch_up()
                    if await self._was_saved(signature):
                        return self.table
                    continue
                except BaseException:
                    self.behind = True  # It may be stored all the same, now or in a moment.
                    raise
                self._adopt(draft.table, [Told(draft.entry, draft.frames)])
                self.start_bots()
                return self.table
        raise Refused("busy")

    def _decide(self, kind: str, command: Callable[[Draft], None]) -> Draft:
        if self.gone:
            raise Refused("no_such_game")
        # The margin lets a game that was stopped for its length be played again.
        if self.table.version >= limits.LOG_ENTRIES + 100:
            raise Refused("game_too_long", limit=limits.GAME_ACTIONS)
        draft = Draft(self.table, kind, self._services.uptime.now(), self._there())
        command(draft)
        flow.settle(draft)
        return draft

    def _there(self) -> list[int] | None:
        return self.viewers.there(self._services.storage.shared)

    @property
    def presence_unnoted(self) -> bool:
        return absence.is_unnoted(self.table, self._there())

    async def note_presence(self) -> None:
        """Has the game wait, or go on, as people leave and come."""
        if self.presence_unnoted:
            with contextlib.suppress(Refused):
                await self.run("presence", absence.note_presence)

    async def _was_saved(self, signature: Signature | None) -> bool:
        if signature is None:
            return False
        seat, command = signature
        return await self._services.storage.has_command(self.table.id, seat, saved.digest(command))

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
        """Takes in what other apps saved. Returns whether there was anything."""
        try:
            stored = await self._services.storage.load(self.table.id, self.table.version)
        except BaseException:
            self.behind = True
            raise
        self.behind = False
        if stored is None:
            self.close()
            raise Refused("no_such_game")
        if stored.entries:
            self._adopt(*finish(saved.advanced(self.table.id, self.table, stored, LOG_ACTIONS)))
        return bool(stored.entries)

    def _adopt(self, table: Table, told: Sequence[Told]) -> None:
        before, self.table = self.table, table
        self.viewers.tell(before, table, told)
        if before.seats != table.seats:
            self._services.unannounced.add(table.id)
        self.end_polls()

    def enter(self, viewer: Viewer) -> None:
        self.viewers.admit(viewer, self.table)
        self._company_changed(viewer)

    def leave(self, viewer: Viewer) -> None:
        self.viewers.note_who_is_there()
        self.viewers.all.discard(viewer)
        self._company_changed(viewer)

    def _company_changed(self, viewer: Viewer) -> None:
        self.used = self._services.clock.monotonic()
        if viewer.mine:
            self.viewers.tell_presence(self.table, but=viewer)
        else:
            self.viewers.recounted = True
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
        """The table was deleted, or the app is stopping. Pages reconnect to learn which."""
        self.gone = True
        if self._bots is not None and self._bots is not asyncio.current_task():
            self._bots.cancel()
        for viewer in self.viewers.all:
            viewer.outbox.close()
        self.end_polls()

    async def wake(self) -> None:
        """Does what is due. Of several apps that try, the log lets one succeed."""
        await self.refresh()
        await self.note_presence()
        if time_limit.is_due(self.table, self._services.uptime.now()):
            with contextlib.suppress(Refused):
                await self.run("time_up", time_limit.require_due)
        clock = self.table.clock
        if clock is not None and clock.has_run_out(self._services.uptime.now()):
            with contextlib.suppress(Refused):
                await self.run("timeout", absence.time_out)
        self.start_bots()

    def start_bots(self) -> None:
        if self._bots is None and not self.gone and self.table.bot_to_act is not None:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        try:
            while not self.gone and (name := self.table.bot_to_act) is not None:
                await self._play_bot(name, self.table)
        except Refused:
            pass  # The table stays due, so it is woken again.
        except Exception:
            log.exception("the bots of table %s stopped", self.table.id)
        finally:
            self._bots = None

    async def _play_bot(self, name: str, table: Table) -> None:
        if table.seat(table.to_act or 1).cover:
            # Whoever was playing may have left just now.
            await self.note_presence()
            if self.table is not table:
                return
            if self._there() is None:
                await asyncio.sleep(self._services.host.tick)
                return
        actions = await self.bots.choose(name, table, self.address, self.viewers.tell_fault)
        try:
            await self.run("bot", lambda draft: moves.play_for_bot(draft, table.played, actions))
        except Refused as refusal:
            if refusal.code != "old_version":
                raise
