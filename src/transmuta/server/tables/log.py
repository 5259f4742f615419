"""The command log: one entry for each version of a table, never changed once written."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

Step = tuple[int, str]
"""A player, and their action in notation."""


@dataclass(slots=True)
class Entry:
    version: int
    kind: str
    steps: list[Step] = field(default_factory=list)
    """The command's own actions, then the rolls and automatic decisions that followed."""
    imported: int = 0
    """How many of the steps came from a record, with dice that were not this server's."""
    undoable: bool = False
    dropped: int = 0
    """For an undo: how many of the game's last actions it takes back."""
    chat: dict[str, Any] | None = None

    def body(self) -> dict[str, Any]:
        parts = {
            "steps": self.steps,
            "imported": self.imported,
            "undoable": self.undoable,
            "dropped": self.dropped,
            "chat": self.chat,
        }
        return {name: value for name, value in parts.items() if value}


def standing_steps(entries: Iterable[Entry]) -> list[Step]:
    """The game's actions, without those that were undone. Plays nothing."""
    steps: list[Step] = []
    for entry in entries:
        if entry.dropped:
            del steps[-entry.dropped :]
        steps.extend(entry.steps)
    return steps
