"""Letting friends on the same network in, while `transmuta play` runs."""

import ipaddress
from collections.abc import Awaitable, Callable

from .errors import Refused

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "zt")
_VIRTUAL_WORDS = ("virtual", "vmware", "hyper-v", "vpn")


class Lan:
    def __init__(self, address: str | None) -> None:
        self.url: str | None = None
        self.listen: Callable[[str], Awaitable[int]] | None = None
        """Set by whatever runs the server: listens on one more address, and gives the port."""
        self._address = address

    async def open(self) -> str:
        """Listens on the address that the machine has now: a laptop changes networks."""
        address = self._address or lan_address()
        if address is None or self.listen is None:
            raise Refused(409, "no_network")
        try:
            port = await self.listen(address)
        except OSError as error:
            raise Refused(409, "cannot_listen", address=address, cause=error.strerror) from None
        self.url = f"http://{address}:{port}"
        return self.url


def lan_address() -> str | None:
    """Read from the adapters, so nothing is sent to find it."""
    import ifaddr

    return likeliest(
        [
            (adapter.nice_name, found.ip)
            for adapter in ifaddr.get_adapters()
            for found in adapter.ips
            if isinstance(found.ip, str)
        ]
    )


def likeliest(adapters: list[tuple[str, str]]) -> str | None:
    """Of (name, IPv4 address) pairs, the one that phones in the same house can likely reach."""
    ranked = []
    for name, text in adapters:
        address = ipaddress.IPv4Address(text)
        # A public address would let the whole internet in; that takes --lan-address.
        if address.is_loopback or address.is_link_local or not address.is_private:
            continue
        lower = name.lower()
        virtual = lower.startswith(_VIRTUAL) or any(word in lower for word in _VIRTUAL_WORDS)
        ranked.append((virtual, not text.startswith("192.168."), text))
    return min(ranked)[2] if ranked else None
