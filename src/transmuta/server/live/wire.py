"""Writing to a page's socket without waiting.

ASGI's `send` may wait, so each socket would need a task to write for it, and waking three of those
costs more than playing an action. So messages go straight to asyncio's transport, which buffers.
"""

import asyncio
import struct
from typing import Any, Final, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

BACKLOG: Final = 8 * 1024 * 1024
"""Bytes that may wait for a slow page before it is dropped; it then reconnects and catches up."""
SEND_SECONDS: Final = 40.0
"""How long a message may wait for it."""


class Wire:
    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._written = 0
        self._overdue: asyncio.TimerHandle | None = None

    def send(self, message: bytes) -> None:
        transport = self._transport
        if transport.is_closing():
            return
        frame = _header(len(message)) + message
        transport.write(frame)
        self._written += len(frame)
        unsent = transport.get_write_buffer_size()
        if unsent > BACKLOG:
            transport.abort()
        elif unsent and self._overdue is None:
            self._expect_delivery()

    def close(self) -> None:
        self._transport.close()

    def _expect_delivery(self) -> None:
        loop = asyncio.get_running_loop()
        self._overdue = loop.call_later(SEND_SECONDS, self._check_delivery, self._written)

    def _check_delivery(self, owed: int) -> None:
        self._overdue = None
        unsent = self._transport.get_write_buffer_size()
        if self._written - unsent < owed:
            self._transport.abort()
        elif unsent:
            self._expect_delivery()


def _header(size: int) -> bytes:
    """Of a whole binary message from a server (RFC 6455, 5.2)."""
    if size < 126:
        return struct.pack("!BB", 0x82, size)
    if size < 65_536:
        return struct.pack("!BBH", 0x82, 126, size)
    return struct.pack("!BBQ", 0x82, 127, size)


class WiredProtocol(WebSocketsSansIOProtocol):
    """uvicorn's WebSocket protocol, which also gives the route a `socket.state.wire`."""

    app_state: dict[str, Any]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, "wire": Wire(cast(asyncio.Transport, transport))}
