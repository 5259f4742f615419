"""Who plays the batches: processes on this machine, or the workers of a Dask scheduler."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Final, Protocol

from transmuta.lab import batches
from transmuta.lab.errors import StudyFailed

CONNECT_SECONDS: Final = 10
GRACE_SECONDS: Final = 1.5


class Pending(Protocol):
    def result(self, timeout: float) -> Any: ...


class Workers(Protocol):
    """`failures` are what a result raises when the workers are at fault."""

    failures: tuple[type[BaseException], ...]

    def count(self) -> int: ...
    def submit(self, task: Callable[..., Any], *arguments: Any) -> Pending: ...
    def close(self) -> None: ...


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    # Windows can wait on no more than 61 processes.
    return len(affinity(0)) if affinity else min(os.cpu_count() or 1, 61)


class LocalWorkers:
    """Processes that end with this one, however it ends."""

    def __init__(self, count: int | None = None) -> None:
        self.failures: tuple[type[BaseException], ...] = (BrokenExecutor,)
        self._count = count or cores()
        context = multiprocessing.get_context("spawn")
        self._far_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._count, context, _enlist, (self._far_end,))

    def count(self) -> int:
        return self._count

    def submit(self, task: Callable[..., Any], *arguments: Any) -> Pending:
        return self._pool.submit(task, *arguments)

    def close(self) -> None:
        self._lifeline.close()
        self._pool.shutdown()
        self._far_end.close()


def _enlist(lifeline: Connection) -> None:
    # Ctrl-C reaches the whole process group, and is the parent's business.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_parent, args=(lifeline,), daemon=True).start()


def _leave_with_parent(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    batches.dismissed.set()
    time.sleep(GRACE_SECONDS)
    os._exit(0)


class DaskWorkers:
    """The scheduler gives the batches of a worker that dies to the others."""

    def __init__(self, address: str) -> None:
        from distributed import Client, KilledWorker

        self.failures: tuple[type[BaseException], ...] = (KilledWorker, CancelledError, OSError)
        connect: Callable[..., Any] = Client
        try:
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise StudyFailed(f"no Dask scheduler answers at {address}: {error}") from error

    def count(self) -> int:
        return max(1, sum(self._client.nthreads().values()))

    def submit(self, task: Callable[..., Any], *arguments: Any) -> Pending:
        # A timeout on Dask's own future cancels the download of its result, and can corrupt the
        # wait. So the client's loop awaits it for as long as it takes.
        async def awaited(future: Awaitable[Any]) -> Any:
            return await future

        future = self._client.submit(_Call(task, arguments), pure=False)
        return asyncio.run_coroutine_threadsafe(awaited(future), self._client.loop.asyncio_loop)

    def close(self) -> None:
        self._client.close()


class _Call:
    """Hides the arguments from Dask, which would take tuples and dataclasses apart."""

    def __init__(self, task: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self.task = task
        self.arguments = arguments
        self.__name__ = task.__name__

    def __call__(self) -> Any:
        return self.task(*self.arguments)
