"""One page that watches a table, and the messages that wait to be sent to it."""

import asyncio
from typing import Final

BACKLOG: Final = 8 * 1024 * 1024
"""Bytes that may wait for a slow page before it is dropped; it then reconnects and catches up."""


class Watcher:
    """Posting never waits, so a slow page delays nobody else."""

    def __init__(self, hashes: frozenset[str], local: bool = False) -> None:
        self.hashes = hashes
        self.local = local
        self.mine: list[int] = []
        self.dismissed = False
        self._messages: list[bytes] = []
        self._size = 0
        self._posted = asyncio.Event()

    def post(self, message: bytes) -> None:
        if self.dismissed:
            return
        self._messages.append(message)
        self._size += len(message)
        if self._size > BACKLOG:
            self._messages.clear()
            self.dismissed = True
        self._posted.set()

    def dismiss(self) -> None:
        self.dismissed = True
        self._posted.set()

    async def collect(self) -> bytes | None:
        """All the waiting messages, as one JSON array; None once there will be no more."""
        while not self._messages:
            if self.dismissed:
                return None
            self._posted.clear()
            await self._posted.wait()
        messages, self._messages, self._size = self._messages, [], 0
        return b"[" + b",".join(messages) + b"]"
