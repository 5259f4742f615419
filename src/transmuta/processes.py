"""The one way in which Transmuta starts other processes."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Final, Self, TypeVar

# Windows can wait on no more processes than this.
MOST_ON_WINDOWS: Final = 61
_GRACE_SECONDS: Final = 1.5
CPU_QUOTA: Final = Path("/sys/fs/cgroup/cpu.max")

Result = TypeVar("Result")

# Held by a worker between tasks, when it may be sending a result that must not be cut short.
_between_tasks: Final = threading.Lock()


def usable(wanted: int | None = None, platform: str = sys.platform) -> int:
    """As many workers as are wanted and the system allows; by default, one for each core."""
    count = wanted or cores()
    return min(count, MOST_ON_WINDOWS) if platform == "win32" else count


def cores(quota: Path = CPU_QUOTA) -> int:
    """A container sees every core of its machine, though it may have the time of only one."""
    affinity = getattr(os, "sched_getaffinity", None)
    seen = len(affinity(0)) if affinity else os.cpu_count() or 1
    try:
        allowed, period = map(int, quota.read_text(encoding="ascii").split())
    except (OSError, ValueError):  # There is no such file, or it says "max".
        return seen
    return min(seen, math.ceil(allowed / period))


class Pool:
    """Workers that leave Ctrl-C to this process, and end with it however it ends."""

    def __init__(self, workers: int | None = None, niceness: int = 0) -> None:
        self.size = usable(workers)
        context = multiprocessing.get_context("spawn")
        self._far_end, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(self.size, context, _enlist, (self._far_end, niceness))

    def submit(self, task: Callable[..., Result], *arguments: Any) -> Future[Result]:
        with _deaf_to_ctrl_c():
            return self._executor.submit(_perform, task, arguments)

    def map(
        self, task: Callable[[Any], Result], items: Iterable[Any], chunk: int = 1
    ) -> Iterator[Result]:
        """The results in order. Only a few chunks are handed out ahead."""
        ahead: deque[Future[list[Result]]] = deque()
        remaining = iter(items)
        while some := list(islice(remaining, chunk)):
            ahead.append(self.submit(_each, task, some))
            if len(ahead) > 8 * self.size:
                yield from ahead.popleft().result()
        while ahead:
            yield from ahead.popleft().result()

    def close(self) -> None:
        """Ends the workers, in the middle of a task if need be."""
        self._lifeline.close()
        self._executor.shutdown()
        self._far_end.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker that starts now inherits this, so Ctrl-C can't catch it while it imports."""
    if sys.platform == "win32":
        import ctypes

        restore = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None, False)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        restore = partial(signal.pthread_sigmask, signal.SIG_SETMASK, before)
    try:
        yield
    finally:
        restore()


def _enlist(lifeline: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    _between_tasks.acquire()
    threading.Thread(target=_leave_with_parent, args=(lifeline,), daemon=True).start()


def _leave_with_parent(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    _between_tasks.acquire(timeout=_GRACE_SECONDS)
    os._exit(0)


def _perform(task: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    _between_tasks.release()
    try:
        return task(*arguments)
    finally:
        _between_tasks.acquire()


def _each(task: Callable[[Any], Result], items: list[Any]) -> list[Result]:
    return [task(item) for item in items]
