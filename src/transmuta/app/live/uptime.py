"""The time that clocks run on. It stands still while no app is up, so outages cost nobody."""

from transmuta.app.ports import Clock, Storage

OUTAGE = 3.0
"""Seconds without a count from any app that mean that none was serving."""


class Uptime:
    def __init__(self, storage: Storage, clock: Clock) -> None:
        self._storage = storage
        self._clock = clock
        self._seconds = 0.0
        self._counted = float("-inf")

    async def start(self) -> None:
        # With no other app, even a short gap was an outage.
        await self.count(OUTAGE if self._storage.shared else 0.0)

    async def stop(self) -> None:
        """Or the next start would turn the clocks back. Apps that share storage count often."""
        if not self._storage.shared and self.uncounted <= OUTAGE:
            await self.count()

    async def count(self, longest_gap: float = OUTAGE) -> None:
        self._seconds = await self._storage.count_uptime(longest_gap)
        self._counted = self._clock.monotonic()

    @property
    def uncounted(self) -> float:
        return self._clock.monotonic() - self._counted

    def now(self) -> float:
        passed = self.uncounted
        return self._seconds + (passed if passed <= OUTAGE else 0.0)
