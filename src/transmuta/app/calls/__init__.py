"""Everything that the page can ask for, by name. Each module adds its calls as it is imported."""

from importlib import import_module
from typing import Final

from transmuta.app.calls.registry import CALLS, Call
from transmuta.app.refusals import Refused

# In the order in which a visitor is likely to need them.
_MODULES: Final = [
    "tables",
    "coach",
    "drawing",
    "rules",
    "lessons",
    "puzzles",
    "archive",
    "workshop",
    "host",
    "printing",
    "replays",
    "tournaments",
]


def call_named(name: str) -> Call:
    """It imports no more than it must, since a browser's first move waits for every import."""
    for module in _MODULES:
        if name not in CALLS:
            import_module(f"{__name__}.{module}")
    if name not in CALLS:
        raise Refused("not_found")
    return CALLS[name]


def all_calls() -> dict[str, Call]:
    for module in _MODULES:
        import_module(f"{__name__}.{module}")
    return CALLS
