"""What frames hold. Kept apart from them, since compiling a TypedDict erases its fields' types."""

from typing import Any, NotRequired, TypedDict

from transmuta.engine.shapes import StateChange

# `Event.to_dict()`. In a frame, the start of a duel also has the challenger's `odds`.
# One that names pieces has `classes`: theirs at that moment, and that of any ally of the same.
EventData = dict[str, Any]


class LogLine(TypedDict):
    """The game's `n`th action, who played it, and what it did."""

    n: int
    player: int
    action: str
    events: list[EventData]
    stand_in: NotRequired[bool]


class Frame(LogLine):
    """The same, with how it changed the state, and the position and idle turns after it."""

    change: StateChange
    position: str
    idle: list[int]
