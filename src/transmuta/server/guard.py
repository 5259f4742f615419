"""What every request must pass before a route sees it, and the headers of every response."""

from typing import Final
from urllib.parse import quote, unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from transmuta.app.app import App
from transmuta.app.refusals import Refused
from transmuta.server.access import names_this_machine, visitor_of
from transmuta.server.errors import response_to
from transmuta.server.settings import ServerSettings

HEADER_BYTES: Final = 32 * 1024
HEADER_LINES: Final = 200

_POLICY: Final = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'"
)
# A script or a style sheet is no document, and a first visit asks for over a hundred of them.
_PARTS: Final = ("text/javascript", "text/css")
_PART_HEADERS: Final = {
    "content-security-policy": "default-src 'self'",
    "x-content-type-options": "nosniff",
    # Always ask again, so that an upgrade never leaves a page with half its old modules.
    "cache-control": "no-cache",
}
_HEADERS: Final = _PART_HEADERS | {
    "content-security-policy": _POLICY,
    "referrer-policy": "same-origin",
    # Any screen may show people's names, and all of them have one address.
    "x-robots-tag": "noindex, nofollow",
}


class Guard:
    """Hands a request on with its `context` in the scope's state, and any public path cut off."""

    def __init__(self, app: App, settings: ServerSettings, http: ASGIApp, sockets: ASGIApp) -> None:
        self._app = app
        self._settings = settings
        self._http = http
        self._sockets = sockets
        self._public = urlsplit(settings.public_url or "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, is_http = HTTPConnection(scope), scope["type"] == "http"
        visitor = visitor_of(connection, self._settings)
        context = scope.setdefault("state", {})["context"] = self._app.context(visitor)
        # A proxy may have cut it off already.
        prefix = unquote(self._public.path)
        if scope["path"].startswith(prefix + "/"):
            scope["path"] = scope["path"].removeprefix(prefix)
        following = self._http if is_http else self._sockets
        try:
            _check_size(scope)
            self._check_sender(connection)
            if scope["path"].startswith("/api/"):
                context.spend("request")
            elif is_http and "#/" in scope["path"]:
                following = self._back_to_the_page(scope)
            elif is_http and scope["path"] == prefix:
                following = RedirectResponse(self._public.path + "/")
        except Refused as refusal:
            following = response_to(refusal, visitor.lang) if is_http else _refuse_socket
        await following(scope, receive, _with_headers(send) if is_http else send)

    def _back_to_the_page(self, scope: Scope) -> RedirectResponse:
        """A mail filter wrote a link's `#` as `%23`."""
        fragment = quote(scope["path"].partition("#/")[2], safe="/,")
        return RedirectResponse(f"{self._public.path}/#/{fragment}")

    def _check_sender(self, connection: HTTPConnection) -> None:
        host = connection.headers.get("host", "").lower()
        private = self._settings.local and self._app.services.host.lan_url is None
        if private and not names_this_machine(host):
            raise Refused("wrong_host")
        origin = connection.headers.get("origin")
        if origin is None or origin.lower().partition("://")[2] == host:
            return
        public = self._public
        if not public.netloc or origin.lower() != f"{public.scheme}://{public.netloc}".lower():
            raise Refused("wrong_origin")


def _check_size(scope: Scope) -> None:
    headers = scope["headers"]
    size = len(scope["path"]) + len(scope["query_string"])
    if (
        len(headers) > HEADER_LINES
        or size + sum(len(a) + len(b) for a, b in headers) > HEADER_BYTES
    ):
        raise Refused("headers_too_big", limit=HEADER_BYTES // 1024, lines=HEADER_LINES)


async def _refuse_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await send({"type": "websocket.close", "code": 1008})


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            is_part = headers.get("content-type", "").startswith(_PARTS)
            for name, value in (_PART_HEADERS if is_part else _HEADERS).items():
                headers.setdefault(name, value)
        await send(message)

    return sending
