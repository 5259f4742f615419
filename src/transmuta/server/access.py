"""Who a request comes from."""

import ipaddress
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

_LOCAL_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})


def is_local(connection: HTTPConnection) -> bool:
    """Whether this is the machine's own user, under `transmuta play`.

    The address alone won't do: a foreign page can point its own name at this machine.
    """
    return (
        bool(connection.app.state.settings.local)
        and network_of(connection) is None
        and names_this_machine(connection.headers.get("host", ""))
    )


def names_this_machine(host: str) -> bool:
    try:
        return urlsplit(f"//{host}").hostname in _LOCAL_NAMES
    except ValueError:
        return False


def network_of(connection: HTTPConnection) -> str | None:
    """What a rate is counted by: an IPv4 address or an IPv6 /64. None for this machine itself."""
    return _network(connection.client.host if connection.client else "unknown")


@lru_cache(maxsize=4096)
def _network(host: str) -> str | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return None
    return str(address if address.version == 4 else int(address) >> 64)
