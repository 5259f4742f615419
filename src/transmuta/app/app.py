"""The app as a host sees it: calls by name, and sessions at tables."""

import contextlib
from collections.abc import AsyncIterator, Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from transmuta.app.calls.registry import Context
from transmuta.app.live.services import Services
from transmuta.app.live.session import Session, open_session
from transmuta.app.live.tables import Tables
from transmuta.app.live.upkeep import Upkeep
from transmuta.app.ports import Clock, Host, Outbox, Settings, Storage, Visitor, Worker
from transmuta.app.rates import Rates
from transmuta.app.work.queue import WorkQueue

if TYPE_CHECKING:
    from transmuta.app.tournaments.running import Tournaments


class App:
    def __init__(
        self,
        settings: Settings,
        storage: Storage,
        clock: Clock,
        workers: Sequence[Worker],
        host: Host,
    ) -> None:
        self.services = Services(settings, storage, clock, WorkQueue(workers, clock), host)
        self.tables = Tables(self.services)
        self.rates = Rates(clock)

    @cached_property
    def tournaments(self) -> "Tournaments":
        """A host that keeps none starts sooner without their code."""
        from transmuta.app.tournaments.running import Tournaments

        return Tournaments(self.tables)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tournaments = None if self.services.host.tournaments is None else self.tournaments
        try:
            async with Upkeep(self.tables, tournaments).running():
                yield
        finally:
            if tournaments:
                await tournaments.close()
            self.tables.close()
            await self.services.work.close()

    def context(
        self, visitor: Visitor, on_progress: Callable[[float], None] = lambda _: None
    ) -> Context:
        return Context(
            visitor, self.services, self.tables, lambda: self.tournaments, self.rates, on_progress
        )

    async def open_session(
        self, table_id: str, visitor: Visitor, outbox: Outbox, hello: bytes | str
    ) -> Session | None:
        return await open_session(self.tables, self.rates, table_id, visitor, outbox, hello)
