"""A server on the plain engine passes its port to a compiled one, while no call is open.

A call that comes in the instant between the two is refused, and the page sends it again.
"""

import asyncio
import signal
import socket
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

import filelock
from starlette.types import Receive, Scope, Send

from transmuta.files.writing import write_whole
from transmuta.server import launcher
from transmuta.server.listeners import bind
from transmuta.server.server import Server

_LOOK_SECONDS: Final = 0.25
_BIND_SECONDS: Final = 0.01


class Handover:
    """Both servers' side of it. The first holds a lock until its process ends."""

    def __init__(self, notes: Path) -> None:
        self._notes = notes
        self._serving = filelock.FileLock(notes / "serving.lock")
        self._calls = 0
        self._watch: asyncio.Task[None] | None = None
        self.inherited_port = int(launcher.read("port") or 0)

    def take_over(self) -> socket.socket:
        """Listens as soon as the first server doesn't, so that callers wait while that closes.

        Raises `OSError` if something else got the port.
        """
        (self._notes / "relief").touch()
        while not self._serving.is_locked:
            with suppress(OSError):
                listener = bind("127.0.0.1", self.inherited_port)
                self._serving.acquire(poll_interval=_BIND_SECONDS)
                return listener
            with suppress(filelock.Timeout):
                self._serving.acquire(blocking=False)
            time.sleep(_BIND_SECONDS)
        return bind("127.0.0.1", self.inherited_port)

    def count_calls(self, server: Server) -> None:
        """The page sends a move again by itself, but wouldn't ask again for a review or a PDF."""
        asgi = server.asgi

        async def counted(scope: Scope, receive: Receive, send: Send) -> None:
            is_call = scope["type"] == "http" and scope["path"].startswith("/api/ui/")
            self._calls += is_call
            try:
                await asgi(scope, receive, send)
            finally:
                self._calls -= is_call

        server.asgi = counted  # type: ignore[assignment]

    def await_relief(self, server: Server, port: int) -> None:
        self._serving.acquire()
        write_whole(self._notes / "port", str(port).encode())
        self._watch = asyncio.create_task(self._stop_when_relieved(server))

    async def _stop_when_relieved(self, server: Server) -> None:
        while self._calls or launcher.read("relief") is None:
            await asyncio.sleep(_LOOK_SECONDS)
        if server.host.lan_url:
            (self._notes / "lan").touch()
        signal.raise_signal(signal.SIGTERM)
