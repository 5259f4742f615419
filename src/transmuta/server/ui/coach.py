"""Hints and reviews."""

import hashlib
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any, Final

import orjson
from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import StreamingResponse

from ..api import hall_of
from ..errors import Refused, language_of, problem
from ..live.coaching import Coach, Message
from .replays import reviewable, uploaded_record

KEPT_REVIEWS: Final = 16


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.hinter = Coach("hint", queue=32, seconds=60)
    app.state.reviewer = Coach("review", queue=16, seconds=600)
    app.state.reviews = OrderedDict()
    yield


router = APIRouter(lifespan=lifespan)


@router.post("/coach/hint/{table_id}")
async def give_hint(table_id: str, request: Request) -> dict[str, Any]:
    """The best decision now, and the number of actions (`length`) that it is for."""
    table = await hall_of(request).table(table_id)
    if not table.hints_allowed:
        raise Refused(403, "hints_off", key="coach.hints_off")
    if table.to_act is None or table.game.needs_roll:
        raise Refused(409, "nothing_to_hint", key="coach.nothing_to_hint")
    hinter: Coach = request.app.state.hinter
    record = await hall_of(request).saves.read(table.game.record)
    messages = [message async for message in hinter.work(record)]
    return {**messages[-1]["result"], "length": table.length}


@router.post("/coach/review/{table_id}")
async def review_table(table_id: str, request: Request) -> StreamingResponse:
    hall = hall_of(request)
    table = await hall.table(table_id)
    if not reviewable(table):
        raise Refused(403, "hints_off", key="coach.review_later")
    return _review(await hall.saves.read(table.game.record), request)


@router.post("/coach/review")
async def review_upload(request: Request) -> StreamingResponse:
    return _review(await uploaded_record(request), request)


def _review(record: str, request: Request) -> StreamingResponse:
    """One response carries the progress and the result, so any of several servers can give it."""

    async def events() -> AsyncIterator[bytes]:
        reviewer: Coach = request.app.state.reviewer
        kept: OrderedDict[bytes, Message] = request.app.state.reviews
        key = hashlib.sha256(record.encode()).digest()
        if key in kept:
            yield _event(kept[key])
            return
        try:
            async with aclosing(reviewer.work(record)) as messages:
                async for message in messages:
                    if hall_of(request).closing:
                        return
                    if "result" in message:
                        kept[key] = message
                        if len(kept) > KEPT_REVIEWS:
                            kept.popitem(last=False)
                    yield _event(message)
        except Refused as refusal:
            yield _event({"refused": problem(refusal, language_of(request.headers))[1]})

    # Proxies and our own compression hold back any other kind of response until it ends.
    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(events(), media_type="text/event-stream", headers=headers)


def _event(message: Message) -> bytes:
    return b"data: " + orjson.dumps(message) + b"\n\n"
