"""The app's one worker in a browser, which is its own thread: another would need another Python."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final, TypeVar

Result = TypeVar("Result")

# Storage that hangs must not stop all other work.
LONGEST_WAIT: Final = 0.5


class OwnWorker:
    """Its jobs come in slices, and the page's messages are answered between them."""

    def __init__(self) -> None:
        self._free = asyncio.Event()
        self._free.set()
        self._commands = 0

    def takes(self, searches: bool) -> bool:
        return True

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """No slice begins meanwhile. A move pauses several times, and would wait at each."""
        self._commands += 1
        self._free.clear()
        try:
            yield
        finally:
            self._commands -= 1
            if not self._commands:
                self._free.set()

    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        await asyncio.sleep(0)
        if self._commands:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._free.wait(), LONGEST_WAIT)
        return function(*arguments)
