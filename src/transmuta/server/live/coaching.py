"""The coach thinks in other processes, a few at a time, so that no table waits for it."""

import asyncio
import os
import subprocess
import sys
import threading
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from typing import Any, Final

import orjson

from ..errors import Refused

WORKERS: Final = min(4, max(1, (os.cpu_count() or 2) - 1))

Message = dict[str, Any]


class Coach:
    """Does one kind of `job`. At most `queue` requests wait, and each gets `seconds` of work."""

    def __init__(self, job: str, queue: int, seconds: float, workers: int = WORKERS) -> None:
        self._command = [sys.executable, "-P", "-m", "transmuta.teaching.coach", job]
        self._seconds = seconds
        self._room = workers + queue
        self._places = asyncio.Semaphore(workers)
        self._pipes = ThreadPoolExecutor(workers, f"transmuta-{job}")

    async def work(self, record: str) -> AsyncGenerator[Message]:
        """`waiting` if it must, then `progress`, then the `result`. Closing this ends the work."""
        if not self._room:
            raise Refused(503, "coach_busy", key="coach.busy")
        self._room -= 1
        try:
            if self._places.locked():
                yield {"waiting": True}
            async with self._places, aclosing(self._run(record)) as messages:
                async for message in messages:
                    yield message
        finally:
            self._room += 1

    async def _run(self, record: str) -> AsyncGenerator[Message]:
        loop = asyncio.get_running_loop()
        # Threads on plain pipes, since not every event loop on Windows can run a process.
        process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdout is not None
        deadline = loop.call_later(self._seconds, process.kill)
        try:
            await loop.run_in_executor(self._pipes, _feed, process, record)
            while line := await loop.run_in_executor(self._pipes, process.stdout.readline):
                if not line.endswith(b"\n"):
                    break
                message = orjson.loads(line)
                yield message
                if "result" in message:
                    return
            if loop.time() >= deadline.when() - 0.01:
                raise Refused(503, "coach_too_slow", key="coach.too_slow")
            raise Refused(500, "coach_failed", key="coach.failed")
        finally:
            deadline.cancel()
            process.kill()
            threading.Thread(target=_clear_up, args=(process,), daemon=True).start()


def _feed(process: subprocess.Popen[bytes], record: str) -> None:
    assert process.stdin is not None
    # A process that has ended is noticed when its output is read.
    with suppress(OSError, ValueError), process.stdin:
        process.stdin.write(record.encode())


def _clear_up(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        pass
