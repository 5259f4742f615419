"""A page's socket. It opens with the seats' secrets, which therefore are in no URL or log.

The page sends one JSON object a message. The server sends arrays of them: views, `done` or
`refused` for each command, `pong`, and `gone` when it is no use reconnecting.
"""

import asyncio
import contextlib
import logging
from typing import Final

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from ..access import is_local
from ..errors import REFUSALS, language_of, problem
from ..guard import read_json
from ..live.hall import Hall
from ..live.watcher import Watcher
from ..rates import Spender, spender
from ..storage.failures import Unavailable
from .commands import COMMANDS, Visit
from .tables import Secrets, hashes_of

HELLO_SECONDS: Final = 20

router = APIRouter()
log = logging.getLogger("transmuta.sockets")


class Hello(BaseModel):
    tokens: Secrets = []
    lang: str = "en"


@router.websocket("/tables/{table_id}/socket")
async def watch_table(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect, TimeoutError):
        visit = await _enter(socket, table_id)
        if visit is None:
            return
        try:
            with visit.hall.services.metrics.sockets.track_inprogress():
                # In a task of its own, a message doesn't wake the frames of every middleware.
                await asyncio.create_task(_converse(socket, visit))
        finally:
            visit.room.leave(visit.watcher)


async def _receive(socket: WebSocket) -> bytes | str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: bytes | str = message.get("text") or message.get("bytes") or ""
    return data


def _language(message: object) -> str:
    wanted = message.get("lang") if isinstance(message, dict) else None
    return language_of({"accept-language": wanted if isinstance(wanted, str) else ""})


async def _enter(socket: WebSocket, table_id: str) -> Visit | None:
    hall: Hall = socket.app.state.hall
    message = None
    try:
        message = read_json(await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
        hashes = hashes_of(Hello.model_validate(message).tokens)
        watcher = Watcher(socket.state.wire, hashes, is_local(socket))
        room = await hall.current(table_id)
        room.enter(watcher)
    except (*REFUSALS, ValidationError) as error:
        status, body = problem(error, _language(message))
        outcome = "trouble" if isinstance(error, Unavailable) else "gone"
        await socket.send_bytes(orjson.dumps([{outcome: body, "status": status}]))
        await socket.close()
        return None
    return Visit(hall, room, watcher)


async def _converse(socket: WebSocket, visit: Visit) -> None:
    spend = spender(socket)
    while True:
        answer = await _answer(visit, spend, await _receive(socket))
        visit.watcher.post(orjson.dumps(answer))


async def _answer(visit: Visit, spend: Spender, data: bytes | str) -> dict[str, object]:
    """Every message is answered, so that no page is left waiting."""
    message = None
    try:
        message = read_json(data)
        spend("request")
        if message == {"do": "ping"}:
            return {"pong": True}
        command = COMMANDS.validate_python(message)
        if command.do == "chat":
            spend("chat")
        elif command.do == "rematch":
            spend("table")
        return {"done": command.id, "result": await command.run(visit)}
    except Exception as error:
        if not isinstance(error, (*REFUSALS, ValidationError)):
            log.exception("a command failed at table %s", visit.room.table.id)
        status, body = problem(error, _language(message))
        refused = message.get("id") if isinstance(message, dict) else None
        return {"refused": refused, "problem": body, "status": status}
