"""The time that clocks run on. It stands still while no server is up, so outages cost nobody."""

import time

from .saves import Saves

OUTAGE = 3.0
"""Seconds without a count from any server that mean that none was serving."""


class Uptime:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._seconds = 0.0
        self._counted = float("-inf")

    async def start(self) -> None:
        # With SQLite there is no other server, so even a short gap was an outage.
        await self.count(OUTAGE if self._saves.store.shared else 0.0)

    async def count(self, longest_gap: float = OUTAGE) -> None:
        self._seconds = await self._saves.write(self._saves.store.count_uptime, longest_gap)
        self._counted = time.monotonic()

    def now(self) -> float:
        passed = time.monotonic() - self._counted
        return self._seconds + (passed if passed <= OUTAGE else 0.0)
