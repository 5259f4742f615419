"""A server's side of `scripts/play.py`, which installs and compiles while a game is played.

They leave each other notes, as files in the folder that TRANSMUTA_LAUNCHER names:

| note | from | says |
| awaited-PART | the script | the engine, the lab or printing is on its way |
| remedy | the script | the command without which the engine can't be compiled |
| port | the first server | where it serves |
| relief | the second server | it is compiled, and ready to take the first one's place |
| lan | the first server | it had let friends in |
"""

import os
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from transmuta.app.refusals import Refused


def folder() -> Path | None:
    """None unless the script started this server and has more to install."""
    name = os.environ.get("TRANSMUTA_LAUNCHER")
    return Path(name) if name else None


def read(note: str) -> str | None:
    with suppress(FileNotFoundError):
        if notes := folder():
            return (notes / note).read_text(encoding="utf-8")
    return None


def is_awaited(part: str) -> bool:
    return read(f"awaited-{part}") is not None


def require(part: str, code: str, *modules: str) -> None:
    """Refuses with this code unless the part's modules are installed."""
    if is_awaited(part):
        raise Refused("installing")
    if not all(find_spec(module) for module in modules):
        raise Refused(code)
