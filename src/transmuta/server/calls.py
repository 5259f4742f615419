"""The page's calls over HTTP: each is a POST to `api/ui/NAME`."""

import asyncio
import logging
from collections.abc import AsyncIterator
from dataclasses import replace

import msgspec
from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from transmuta.app.calls import all_calls, call_named
from transmuta.app.calls.registry import Call
from transmuta.app.refusals import REFUSALS, problem
from transmuta.server.exchange import Asked, Exchange

router = APIRouter(prefix="/api/ui", include_in_schema=False)
log = logging.getLogger("transmuta.calls")
# Now, since an import would later hold up every table.
all_calls()


@router.post("/{name:path}")
async def answer_call(name: str, exchange: Asked) -> Response:
    call = call_named(name)
    call.check_visitor(exchange.context.visitor)
    body = await exchange.body(call.limit)
    if call.streams:
        return StreamingResponse(_events(call, body, exchange), media_type="text/event-stream")
    return exchange.respond(await exchange.while_wanted(call.answer(exchange.context, body)))


async def _events(call: Call, body: bytes, exchange: Exchange) -> AsyncIterator[bytes]:
    """Any number of `progress` events, and then a `reply` or a `problem`."""
    shares: asyncio.Queue[float | None] = asyncio.Queue()
    context = replace(exchange.context, on_progress=shares.put_nowait)
    working = asyncio.create_task(call.answer(context, body))
    working.add_done_callback(lambda _: shares.put_nowait(None))
    try:
        while (share := await shares.get()) is not None:
            yield b"event: progress\ndata: %.3f\n\n" % share
        parts = exchange.in_parts(b"event: reply\ndata: %b\n\n" % working.result().content)
    except Exception as error:
        if not isinstance(error, REFUSALS):
            log.exception("the call %s failed", call.name)
        refusal = problem(error, context.visitor.lang)[1]
        yield b"event: problem\ndata: %b\n\n" % msgspec.json.encode(refusal)
        return
    finally:
        working.cancel()
    async for part in parts:
        yield part
