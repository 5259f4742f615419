"""What a tournament's readers are sent. It is worked out once for each edition, for them all."""

import asyncio
import gzip
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Final, NamedTuple, TypeVar

import msgspec

from transmuta.app.ports import StoredTournament
from transmuta.app.protocol.tournaments import TournamentNow
from transmuta.app.tournaments.standings import view_of
from transmuta.app.tournaments.tournament import Tournament, tournament_in
from transmuta.app.work.slices import Encoded

_KEPT: Final = 64
_LOOK_SECONDS: Final = 1.0

Result = TypeVar("Result")


class Reading(NamedTuple):
    """Its `tournament` is shared, and must not be changed."""

    edition: int
    tournament: Tournament
    view: Encoded[TournamentNow]


def reading_of(stored: StoredTournament, edition: int) -> Reading:
    """A job. `edition` was read first, so the reading is at least that new."""
    data = msgspec.json.encode(view_of(stored, edition))
    return Reading(edition, tournament_in(stored.body), Encoded(data, gzip.compress(data, 6)))


class Readings:
    def __init__(self) -> None:
        self._latest: OrderedDict[str, Reading] = OrderedDict()
        self._tasks: dict[tuple[str, str], asyncio.Task[Any]] = {}

    async def at_least(
        self, name: str, edition: int, make: Callable[[], Awaitable[Reading]]
    ) -> Reading:
        """One at a time is made, so a rush of results costs no more than a worker can do."""
        reading = self._latest.get(name)
        while reading is None or reading.edition < edition:
            reading = await self._shared(("making", name), partial(self._keep, name, make))
        return reading

    async def _keep(self, name: str, make: Callable[[], Awaitable[Reading]]) -> Reading:
        reading = self._latest[name] = await make()
        self._latest.move_to_end(name)
        if len(self._latest) > _KEPT:
            self._latest.popitem(last=False)
        return reading

    async def edition_soon(self, name: str, edition: Callable[[], Awaitable[int]]) -> int:
        """All who wait for a change share one look at the storage each second."""

        async def look() -> int:
            await asyncio.sleep(_LOOK_SECONDS)
            return await edition()

        return await self._shared(("looking", name), look)

    async def _shared(self, key: tuple[str, str], work: Callable[[], Awaitable[Result]]) -> Result:
        """It goes on though whoever asked first has gone."""

        async def once() -> Result:
            try:
                return await work()
            finally:
                del self._tasks[key]

        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(once())
            self._tasks[key].add_done_callback(lambda task: task.cancelled() or task.exception())
        result: Result = await asyncio.shield(self._tasks[key])
        return result

    def forget(self, name: str) -> None:
        self._latest.pop(name, None)

    async def close(self) -> None:
        tasks = [*self._tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
