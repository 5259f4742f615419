"""What a tournament's readers are sent. It is worked out once for each edition, for them all."""

import asyncio
import gzip
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Final, NamedTuple

import msgspec

from transmuta.app.ports import StoredTournament
from transmuta.app.protocol.tournaments import TournamentNow
from transmuta.app.tournaments.standings import view_of
from transmuta.app.tournaments.tournament import Tournament, tournament_in
from transmuta.app.work.slices import Encoded

_KEPT: Final = 64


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
        self._making: dict[str, asyncio.Task[Reading]] = {}

    async def at_least(
        self, name: str, edition: int, make: Callable[[], Awaitable[Reading]]
    ) -> Reading:
        """One at a time is made, so a rush of results costs no more than a worker can do."""
        while (reading := self._latest.get(name)) is None or reading.edition < edition:
            if name not in self._making:
                task = self._making[name] = asyncio.create_task(self._keep(name, make))
                task.add_done_callback(lambda done: done.cancelled() or done.exception())
            if (made := await asyncio.shield(self._making[name])).edition >= edition:
                return made
        self._latest.move_to_end(name)
        return reading

    async def _keep(self, name: str, make: Callable[[], Awaitable[Reading]]) -> Reading:
        try:
            reading = self._latest[name] = await make()
        finally:
            del self._making[name]
        if len(self._latest) > _KEPT:
            self._latest.popitem(last=False)
        return reading

    def forget(self, name: str) -> None:
        self._latest.pop(name, None)

    async def close(self) -> None:
        tasks = [*self._making.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
