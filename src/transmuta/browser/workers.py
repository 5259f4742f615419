"""The app's one worker in a browser, which is its own thread: another would need another Python."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final, TypeVar

Result = TypeVar("Result")

# Storage that hangs must not stop all other work.
LONGEST_WAIT: Final = 2.0
# Turns of the event loop: enough for a move to reach storage, or from there the page.
_TURNS: Final = 8


class OwnWorker:
    """Its jobs come in slices, and the page's messages are answered between them."""

    def __init__(self) -> None:
        self._free = asyncio.Event()
        self._free.set()
        self._urgent = 0

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """No slice begins meanwhile. Saving pauses several times, and would wait at each."""
        self._urgent += 1
        self._free.clear()
        try:
            yield
        finally:
            self._urgent -= 1
            if not self._urgent:
                self._free.set()

    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                await self._let_others_finish()
        return function(*arguments)

    async def _let_others_finish(self) -> None:
        quiet = 0
        while quiet < _TURNS:
            await asyncio.sleep(0)
            quiet = 0 if self._urgent else quiet + 1
            await self._free.wait()
