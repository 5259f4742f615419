"""What every request must pass before a route sees it, and the headers of every response."""

from typing import Final
from urllib.parse import urlsplit

import orjson
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .access import names_this_machine
from .errors import Refused, response_to
from .rates import spend

PUBLIC_BODY: Final = 64 * 1024
PAGE_BODY: Final = 2 * 1024 * 1024
"""The page uploads whole records."""
NESTING: Final = 16

_POLICY: Final = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'"
)
_HEADERS: Final = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    # Always ask again, so that an upgrade never leaves a page with half its old modules.
    "cache-control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        if scope["type"] == "http":
            send = _with_headers(send)
        try:
            _check_sender(connection)
            if scope["path"].startswith("/api/"):
                spend(connection, "request")
            if scope.get("method", "GET") not in ("GET", "HEAD"):
                receive = await _checked_body(connection, receive)
        except Refused as refusal:
            if scope["type"] == "http":
                await response_to(refusal, connection.headers)(scope, receive, send)
            else:
                await send({"type": "websocket.close", "code": 1008})
            return
        await self.app(scope, receive, send)


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending


def _check_sender(connection: HTTPConnection) -> None:
    state = connection.app.state
    host = connection.headers.get("host", "").lower()
    if state.settings.local and state.lan.url is None and not names_this_machine(host):
        raise Refused(403, "wrong_host")
    origin = connection.headers.get("origin")
    if origin is None or origin.lower().partition("://")[2] == host:
        return
    public = urlsplit(state.settings.public_url or "")
    if not public.netloc or origin.lower() != f"{public.scheme}://{public.netloc}".lower():
        raise Refused(403, "wrong_origin")


async def _checked_body(connection: HTTPConnection, receive: Receive) -> Receive:
    limit = PAGE_BODY if connection.scope["path"].startswith("/api/ui/") else PUBLIC_BODY
    too_big = Refused(413, "too_big", limit=limit // 1024)
    declared = connection.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:18]) > limit:
        raise too_big
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > limit:
            raise too_big
        if not message.get("more_body"):
            break
    if body and "json" in connection.headers.get("content-type", "").lower():
        read_json(bytes(body))
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def read_json(text: bytes | str) -> object:
    """Strict JSON, no deeper than `NESTING`."""
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg:
            raise Refused(422, "too_deep", limit=NESTING) from None
        raise Refused(422, "not_json") from None
    if isinstance(text, str) and text.count("{") + text.count("[") <= NESTING:
        return value
    level = [value]
    for _ in range(NESTING + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return value
        level = [
            part
            for item in containers
            for part in (item.values() if isinstance(item, dict) else item)
        ]
    raise Refused(422, "too_deep", limit=NESTING)
