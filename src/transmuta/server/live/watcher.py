"""One page that watches a table."""

import asyncio

from .wire import Wire


class Watcher:
    """Posting never waits, so a slow page delays nobody else."""

    def __init__(self, wire: Wire, hashes: frozenset[str], local: bool = False) -> None:
        self.hashes = hashes
        self.local = local
        self.mine: list[int] = []
        self._wire = wire
        self._messages: list[bytes] = []
        self._soon = asyncio.get_running_loop().call_soon

    def post(self, message: bytes) -> None:
        """Messages that are posted together leave as one JSON array."""
        if not self._messages:
            self._soon(self._flush)
        self._messages.append(message)

    def dismiss(self) -> None:
        self._flush()
        self._wire.close()

    def _flush(self) -> None:
        if self._messages:
            self._wire.send(b"[%b]" % b",".join(self._messages))
            self._messages.clear()
