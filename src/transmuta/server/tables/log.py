"""The command log: one entry for each version of a table, never changed once written."""

from collections.abc import Iterable
from typing import Any, Final, final

Step = tuple[int, str]
"""A player, and their action in notation."""


@final
class Entry:
    def __init__(self, version: int, kind: str) -> None:
        self.version: Final = version
        self.kind: Final = kind
        # The command's own actions, then the rolls and automatic decisions that followed.
        self.steps: list[Step] = []
        # How many of the steps came from a record, with dice that were not this server's.
        self.imported = 0
        self.undoable = False
        # For an undo: how many of the game's last actions it takes back.
        self.dropped = 0
        self.chat: dict[str, Any] | None = None

    def body(self) -> dict[str, Any]:
        parts = {
            "steps": self.steps,
            "imported": self.imported,
            "undoable": self.undoable,
            "dropped": self.dropped,
            "chat": self.chat,
        }
        return {name: value for name, value in parts.items() if value}


def entry_of(version: int, kind: str, body: dict[str, Any]) -> Entry:
    entry = Entry(version, kind)
    entry.steps = [(step[0], step[1]) for step in body.get("steps", [])]
    entry.imported = body.get("imported", 0)
    entry.undoable = body.get("undoable", False)
    entry.dropped = body.get("dropped", 0)
    entry.chat = body.get("chat")
    return entry


def standing_steps(entries: Iterable[Entry]) -> list[Step]:
    """The game's actions, without those that were undone. Plays nothing."""
    steps: list[Step] = []
    for entry in entries:
        if entry.dropped:
            del steps[-entry.dropped :]
        steps.extend(entry.steps)
    return steps
