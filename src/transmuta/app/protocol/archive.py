"""The one file that holds all of a player's games and settings. docs/records.md describes it."""

from typing import Annotated, Any, Final, TypedDict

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


class Imported(TypedDict):
    """Games that were `added` or brought up to date, `known` already, and `damaged`."""

    added: int
    known: int
    damaged: int
    browser: dict[str, Any]
