"""How a server is set up."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs


def default_data_dir() -> Path:
    chosen = os.environ.get("TRANSMUTA_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path("transmuta", appauthor=False)


@dataclass(frozen=True)
class Settings:
    data_dir: Path = field(default_factory=default_data_dir)
    database: str | None = None
    """A URL or an SQLite file; by default, a file in `data_dir`."""
    local: bool = False
    """`transmuta play`: whoever is at this machine owns the games made on it."""
    workshop: bool = False
    public_url: str | None = None
    """Where people reach the server, if a proxy hides that."""
    lan_address: str | None = None
    max_tables: int = 100_000
    keep_days: float | None = None
    idle_seconds: float = 120
    """How long a table that nobody watches stays in memory."""

    @property
    def database_address(self) -> str:
        return self.database or str(self.data_dir / "games.sqlite3")
