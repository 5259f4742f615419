"""A stored game or an uploaded record, action by action."""

from typing import Any

import orjson
from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Request, Response

from transmuta.files import Record, decode, read_record, write_record
from transmuta.game import replay
from transmuta.teaching.frames import frames

from ..api import hall_of
from ..errors import Refused
from ..live.views import seat_view
from ..tables import limits
from ..tables.table import Table

router = APIRouter()

# Reading holds the interpreter's lock, so more threads would only slow the tables down.
_READERS = CapacityLimiter(1)


def reviewable(table: Table) -> bool:
    """A review names better turns, so a game that is still going needs hints to be on."""
    return table.status in ("over", "stopped") or table.hints_allowed


async def uploaded_record(request: Request) -> str:
    """The record in a request's body, checked and in its one spelling."""
    body = await request.body()
    return await to_thread.run_sync(
        lambda: replay(_checked(decode(body))).record(), limiter=_READERS
    )


def _checked(text: str) -> Record:
    record = read_record(text)
    if len(record.actions) > limits.GAME_ACTIONS:
        limit = f"{limits.GAME_ACTIONS:,}"
        raise Refused(413, "record_too_long", key="replay.too_long", limit=limit)
    return record


@router.post("/replays")
async def replay_upload(request: Request) -> Response:
    body = await request.body()
    return await to_thread.run_sync(lambda: _replay(decode(body)), limiter=_READERS)


@router.get("/replays/{table_id}")
async def replay_table(table_id: str, request: Request) -> Response:
    hall = hall_of(request)
    table = await hall.table(table_id)
    text = await hall.record(table_id)
    about = {
        "seats": [seat_view(player, seat) for player, seat in enumerate(table.seats, 1)],
        "reviewable": reviewable(table),
    }
    return await to_thread.run_sync(lambda: _replay(text, about), limiter=_READERS)


def _replay(text: str, about: dict[str, Any] | None = None) -> Response:
    record = _checked(text)
    body = {
        **frames(record),
        "record": write_record(record.players, record.rules, record.actions),
        "seats": [{"player": index + 1, "kind": "human"} for index in range(record.players)],
        "reviewable": True,
        **(about or {}),
    }
    return Response(orjson.dumps(body), media_type="application/json")
