"""The app's workers on a server: a process each, which is replaced if it dies or hangs."""

import asyncio
import importlib
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, Final, TypeVar

from transmuta.app.refusals import Refused
from transmuta.processes import Pool, usable

# They give way to the process that runs the tables.
NICENESS: Final = 5
MOST_WORKERS: Final = 8
CALL_SECONDS: Final = 60

Result = TypeVar("Result")

log = logging.getLogger("transmuta.workers")


def worker_count() -> int:
    """Two at least, so that no one address holds them all."""
    return max(2, min(usable() - 1, MOST_WORKERS))


def _get_ready() -> None:
    importlib.import_module("transmuta.app.calls")


class ProcessWorker:
    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        self._pool = Pool(1, NICENESS)
        self._pool.submit(_get_ready)

    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        try:
            return await self._call(function, arguments)
        except BrokenExecutor:
            pass  # It may have died while idle, through no fault of this call's.
        try:
            return await self._call(function, arguments)
        except BrokenExecutor:
            raise Refused("server_fault") from None

    async def _call(self, function: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        try:
            async with asyncio.timeout(CALL_SECONDS):
                return await asyncio.wrap_future(self._pool.submit(function, *arguments))
        except (BrokenExecutor, TimeoutError) as error:
            log.warning("a worker is replaced: %r", error)
            await self.close()
            self._start()
            if isinstance(error, TimeoutError):
                raise Refused("too_slow") from None
            raise

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.close)


class WorkersApart:
    """For calls that may never return. Each has a process to itself, ended if it is given up."""

    def __init__(self) -> None:
        self._idle: list[ProcessWorker] = []
        self._room = asyncio.Semaphore(MOST_WORKERS)

    async def call(
        self, seconds: float, function: Callable[..., Result], *arguments: Any
    ) -> Result:
        async with self._room:
            worker, busy = self._idle.pop() if self._idle else ProcessWorker(), False
            try:
                async with asyncio.timeout(seconds):
                    return await worker.call(function, *arguments)
            except (TimeoutError, asyncio.CancelledError):
                busy = True
                raise
            finally:
                if busy:
                    await worker.close()
                else:
                    self._idle.append(worker)
