"""How a server is set up."""

import os
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Final

import platformdirs

from transmuta.app.ports import Settings

Network = IPv4Network | IPv6Network

THIS_MACHINE: Final[tuple[Network, ...]] = (IPv4Network("127.0.0.0/8"), IPv6Network("::1"))


def default_data_dir() -> Path:
    chosen = os.environ.get("TRANSMUTA_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path("transmuta", appauthor=False)


@dataclass(frozen=True)
class ServerSettings(Settings):
    data_dir: Path = field(default_factory=default_data_dir)
    database: str | None = None
    """A URL or an SQLite file; by default, a file in `data_dir`."""
    local: bool = False
    """`transmuta play`: whoever is at this machine owns the games made on it."""
    lan_address: str | None = None
    metrics: bool = False
    proxies: int | None = None
    """How many stand in front, whatever their addresses."""
    trusted_proxies: tuple[Network, ...] = ()
    """Or else their addresses; by default, this machine's."""
    exempt: tuple[Network, ...] = ()
    """Visitors whom no rate or share limits."""

    @property
    def database_address(self) -> str:
        return self.database or str(self.data_dir / "games.sqlite3")
