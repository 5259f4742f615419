"""One request and its reply, within bounds on the memory that an address can hold."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from typing import Annotated, Any, Final, TypeVar

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from transmuta.app.calls.registry import Context
from transmuta.app.protocol.replies import Download
from transmuta.app.refusals import Refused

BYTES_AN_ADDRESS: Final = 24 * 1024 * 1024
BYTES_IN_ALL: Final = 128 * 1024 * 1024
BODY_SECONDS: Final = 120
# Smaller bodies are not counted, so that moves go through however many uploads wait.
_PART: Final = 64 * 1024
_BYTES_A_REQUEST: Final = 8 * 1024

Result = TypeVar("Result")

_held: Final[Counter[str | None]] = Counter()


class Exchange:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.context: Context = request.state.context
        self._holding = 0

    def _hold(self, size: int) -> None:
        address = self.context.visitor.address
        if size > _PART and not self.context.visitor.local:
            if _held[address] + size > BYTES_AN_ADDRESS or _held.total() + size > BYTES_IN_ALL:
                raise Refused("overloaded")
            _held[address] += size
            self._holding += size

    def release(self) -> None:
        if self._holding:
            address = self.context.visitor.address
            _held[address] -= self._holding
            if not _held[address]:
                del _held[address]

    async def body(self, limit: int) -> bytes:
        """Its size is checked before any of it is read."""
        headers, too_big = self.request.headers, Refused("too_big", limit=limit // 1024)
        chunked = "transfer-encoding" in headers
        size = limit if chunked else int(headers.get("content-length", 0))
        if size > limit:
            raise too_big
        self.context.rates.spend(self.context.visitor, "request", size // _BYTES_A_REQUEST)
        self._hold(size)
        body = bytearray()
        try:
            async with asyncio.timeout(BODY_SECONDS):
                async for part in self.request.stream():
                    body += part
                    if len(body) > limit:
                        raise too_big
        except (ClientDisconnect, TimeoutError):
            raise Refused("cut_short") from None
        return bytes(body)

    async def while_wanted(self, work: Coroutine[Any, Any, Result]) -> Result:
        """Cancels the work if the asker hangs up. Any body must have been read."""
        working, gone = asyncio.create_task(work), asyncio.create_task(self._hanging_up())
        try:
            await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise Refused("cut_short")
            return working.result()
        finally:
            working.cancel()
            gone.cancel()

    async def _hanging_up(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass

    def respond(self, reply: Download) -> Response:
        if reply.zipped and "gzip" in self.request.headers.get("accept-encoding", ""):
            headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
            return Response(reply.zipped, headers=headers, media_type=reply.media_type)
        if reply.zipped:  # Its readers share these bytes, so none of them holds any.
            return Response(reply.content, media_type=reply.media_type)
        if len(reply.content) <= _PART:
            return Response(reply.content, media_type=reply.media_type)
        return StreamingResponse(self.in_parts(reply.content), media_type=reply.media_type)

    def in_parts(self, content: bytes) -> AsyncIterator[bytes]:
        """Other requests have their turn between the parts, each of which is compressed."""
        self._hold(len(content))

        async def parts() -> AsyncIterator[bytes]:
            for start in range(0, len(content), _PART):
                yield content[start : start + _PART]
                await asyncio.sleep(0)

        return parts()


async def _exchange(request: Request) -> AsyncIterator[Exchange]:
    exchange = Exchange(request)
    try:
        yield exchange
    finally:
        exchange.release()


# It ends once the response is sent.
Asked = Annotated[Exchange, Depends(_exchange, scope="request")]
