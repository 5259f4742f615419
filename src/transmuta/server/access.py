"""Who a request comes from."""

import ipaddress
import logging
from functools import lru_cache
from typing import Any, Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from transmuta.app.ports import Visitor
from transmuta.app.refusals import language_in
from transmuta.server.settings import THIS_MACHINE, Network, ServerSettings

_LOCAL_NAMES: Final = frozenset({"localhost", "127.0.0.1", "::1"})
_FORWARDED: Final = b"x-forwarded-for"

log = logging.getLogger("transmuta.server")


class BehindProxies:
    """Puts the visitor's address, as the proxies tell it, in place of the last proxy's."""

    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self._count = settings.proxies
        self._unnamed = settings.proxies is None and not settings.trusted_proxies
        self._warned = settings.local
        trusted = [str(each) for each in settings.trusted_proxies or THIS_MACHINE]
        if settings.proxies is not None:
            trusted = ["*"] if settings.proxies else []
        following: Any = app
        self._app: Any = ProxyHeadersMiddleware(following, trusted)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        told = [value for name, value in scope["headers"] if name == _FORWARDED]
        if told and self._count:
            # Each proxy adds whom it heard from. Whatever stands before that, the visitor wrote.
            others = [header for header in scope["headers"] if header[0] != _FORWARDED]
            visitor = b",".join(told).split(b",")[-self._count :][0]
            scope["headers"] = [*others, (_FORWARDED, visitor)]
        elif told and self._unnamed:
            scope.setdefault("state", {})["unvouched"] = True
            if not self._warned:
                self._warned = True
                log.warning("a request came by a proxy: if it is yours, start with --proxies 1")
        await self._app(scope, receive, send)


def visitor_of(connection: HTTPConnection, settings: ServerSettings) -> Visitor:
    """The address alone doesn't make one local: a foreign page can point its name at us."""
    headers, host = connection.headers, connection.client.host if connection.client else "unknown"
    address = _counted_as(host, THIS_MACHINE if settings.local else settings.exempt)
    local = settings.local and address is None and names_this_machine(headers.get("host", ""))
    unvouched = connection.scope.get("state", {}).get("unvouched", False)
    return Visitor(address, local, language_in(headers.get("accept-language", "")), unvouched)


def names_this_machine(host: str) -> bool:
    try:
        return urlsplit(f"//{host}").hostname in _LOCAL_NAMES
    except ValueError:
        return False


@lru_cache(maxsize=4096)
def _counted_as(host: str, exempt: tuple[Network, ...]) -> str | None:
    """An IPv4 address or an IPv6 /64; None if it is exempt."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or address
    if any(address in network for network in exempt):
        return None
    return str(address if address.version == 4 else int(address) >> 64)
