"""The command log: one entry for each version of a table. Only its chat is ever changed."""

from collections.abc import Iterable

import msgspec

from transmuta.app.protocol.messages import ChatLine

# A player, and their action in notation.
Step = tuple[int, str]


class Entry(msgspec.Struct, omit_defaults=True):
    # The command's own actions, then the rolls and automatic decisions that followed.
    steps: list[Step] = []
    # How many of the steps came from a record, with dice that were not ours.
    imported: int = 0
    undoable: bool = False
    # For an undo: how many of the game's last actions it takes back.
    dropped: int = 0
    # How many of the first steps a stand-in chose.
    stand_in: int = 0
    chat: ChatLine | None = None
    # Whether spectators could read that line when it was written.
    aloud: bool = False
    # The players whose earlier lines were given another number, or with None erased.
    respoken: dict[int, int | None] | None = None

    def respeak(self, numbers: dict[int, int | None]) -> None:
        self.respoken = {**(self.respoken or {}), **numbers}


def surviving_steps(entries: Iterable[Entry]) -> list[Step]:
    """The game's actions, without those that were undone. Plays nothing."""
    steps: list[Step] = []
    for entry in entries:
        if entry.dropped:
            del steps[-entry.dropped :]
        steps.extend(entry.steps)
    return steps


def stand_in_steps(entries: Iterable[Entry]) -> set[int]:
    """The numbers, from 1, of the actions that a stand-in chose. None of them is ever undone."""
    numbers, length = set[int](), 0
    for entry in entries:
        length -= entry.dropped
        numbers.update(range(length + 1, length + entry.stand_in + 1))
        length += len(entry.steps)
    return numbers
