"""The one file that holds all of a player's games and settings.

It is JSON with each game on a line of its own, so that the page can import a long one in parts.
"""

from typing import Annotated, Any, Final, Literal, TypedDict

from msgspec import Meta, Struct

from transmuta.app import limits

FORMAT: Final = 1
KIND: Final = "transmuta-archive"


class Kept(Struct):
    """What the page keeps in its browser, by key."""

    browser: dict[str, Any] = {}


class ArchivedGame(Struct):
    """Each entry of its log is a kind and a body."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
    updated: Annotated[float, Meta(ge=0, le=1e11)]
    rules: dict[str, Any]
    snapshot: dict[str, Any]
    log: Annotated[
        list[tuple[Annotated[str, Meta(pattern=r"^[a-z_]{1,16}\Z")], dict[str, Any]]],
        Meta(min_length=1, max_length=limits.LOG_ENTRIES + 100),
    ]


class Heading(Struct):
    kind: str
    format: int


class Arrival(TypedDict):
    """The `id` that a game of the file has here, where it is a `copy` if it went another way."""

    id: str
    change: Literal["new", "copy", "advanced", "none"]


class Imported(TypedDict):
    """`arrivals` goes by each game's id in the file, and lacks those that were `damaged`."""

    arrivals: dict[str, Arrival]
    damaged: int
    browser: dict[str, Any]
