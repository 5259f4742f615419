"""What the app is handed by its host: a server, or a browser."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from transmuta.app.protocol.replies import ComparisonProgress, EngineBuild, Library
from transmuta.app.protocol.requests import ComparisonOrder
from transmuta.app.refusals import Refused
from transmuta.engine import is_compiled

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Visitor:
    """`address` is what limits are counted by; None is one that no limit holds.

    A `local` visitor is the machine's own user, who owns the games made on it. An `unvouched`
    address came from a proxy that the host has not named, so the visitor may have made it up.
    """

    address: str | None = None
    local: bool = False
    lang: str = "en"
    unvouched: bool = False


# Whose each player's earlier lines of chat become: a number and a name. None erases them.
Speakers = Mapping[int, tuple[int, str] | None]


class Change(NamedTuple):
    """One command, and its table's row after it. JSON is stored as text.

    It is `news_for` a tournament if it changes what that tournament's page shows.
    """

    game: str
    version: int
    seat: int | None
    command: str | None
    kind: str
    body: str
    snapshot: str
    due: float | None
    ended: bool = False
    expires: float | None = None
    news_for: str | None = None
    speakers: Speakers | None = None


class Room(NamedTuple):
    """The most games that may be kept or planned: in `all`, and of those of one `maker`."""

    all: int
    share: int
    maker: str | None = None


class StoredTable(NamedTuple):
    """Each of the `entries` is a version, a kind and a body, in order."""

    code: str
    snapshot: str
    rules: str
    entries: Sequence[tuple[int, str, str]]
    version: int = 0
    due: float | None = None


class ListedRow(NamedTuple):
    id: str
    updated: float
    snapshot: str


# The players who are connected to a table, and its number of spectators.
Presence = tuple[list[int], int]


class Notice(msgspec.Struct, omit_defaults=True):
    """What the apps that share one storage tell each other."""

    sender: str = msgspec.field(name="from")
    changed: list[str] = []
    present: dict[str, Presence] = {}


class Storage(Protocol):
    """A write returns once it is durable. Any method may raise `Unavailable`."""

    @property
    def shared(self) -> bool:
        """Whether other apps may be serving the same tables."""

    async def create(
        self,
        changes: Sequence[Change],
        code: str,
        rules: str,
        updated: float | None = None,
        room: Room | None = None,
    ) -> None:
        """A game with its log so far. Raises `Conflict` if the id or the code is taken.

        A storage that strangers share refuses one for which there is no `room`.
        """

    async def append(self, *changes: Change) -> None:
        """All or none. Raises `Conflict` if a version, or a seat's command, is stored."""

    async def delete(self, game: str) -> None: ...
    async def load(self, game: str, after: int = 0) -> StoredTable | None: ...
    async def has_command(self, game: str, seat: int, command: str) -> bool: ...
    async def find(self, code: str) -> str | None: ...

    async def listed(self, ids: Sequence[str] | None, limit: int) -> list[ListedRow]:
        """These games, or with None any games; the latest first."""

    async def soonest_due(self, limit: int) -> list[tuple[str, float]]: ...
    async def clear_due(self, game: str) -> None: ...

    async def count_uptime(self, longest_gap: float) -> float:
        """Adds the time since any app last called this, unless that was an outage."""

    async def announce(self, present: dict[str, Presence]) -> None: ...

    def listening(
        self, on_notice: Callable[[Notice], None], on_gap: Callable[[], None]
    ) -> AbstractAsyncContextManager[None]:
        """Hands over the others' notices, and calls `on_gap` when some may have been missed."""


class StoredTournament(NamedTuple):
    """`games` has the snapshot of each, by its id."""

    version: int
    body: str
    games: dict[str, str]


class NewGames(NamedTuple):
    """Each one's first change and its code."""

    games: Sequence[tuple[Change, str]]
    rules: str


class TournamentRow(NamedTuple):
    """`planned` counts the games that it has yet to make."""

    id: str
    version: int
    body: str
    stage: str
    planned: int = 0
    expires: float | None = None


class TournamentStorage(Protocol):
    async def load_tournament(self, name: str) -> StoredTournament | None: ...

    async def edition_of(self, name: str) -> int | None:
        """A number that rises whenever the tournament, or a result in it, changes."""

    async def save_tournament(self, row: TournamentRow, new: NewGames, room: Room) -> None:
        """With its new games, all or none. Raises `Conflict` unless its version is the next."""

    async def tournaments_listed(self, limit: int | None) -> list[ListedRow]:
        """The latest first, each with its body."""

    async def tournaments_due(self) -> list[str]:
        """Those at the stage "unsettled", and those "playing" whose games have all ended."""

    async def delete_tournament(self, name: str) -> list[str]:
        """With its games, whose ids it returns."""

    async def delete_expired(self, now: float, untouched_since: float | None) -> list[str]:
        """Tables and tournaments that were never played, or are that old. Returns the games' ids.

        Age spares whatever has a clock running.
        """


class Worker(Protocol):
    """Somewhere to call a function, with arguments and a result that can be pickled."""

    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result: ...


class Outbox(Protocol):
    """The way to one page. Posting never waits, so a slow page delays nobody else."""

    def post(self, message: bytes) -> None: ...
    def close(self) -> None: ...


class Clock:
    def monotonic(self) -> float:
        return time.monotonic()

    def calendar(self) -> float:
        return time.time()


class Lab(Protocol):
    """Compares two variants, on a host that has the processors for it."""

    def estimator(self) -> Callable[[ComparisonOrder], float]:
        """A job that gives the seconds that a comparison is likely to take."""

    def start(self, order: ComparisonOrder) -> str: ...
    def progress(self, name: str, lang: str) -> ComparisonProgress: ...
    async def cancel(self, name: str) -> None: ...


class Host:
    """What only some hosts can do. This one can do none of it."""

    kind = "browser"
    lan_url: str | None = None
    tournaments: TournamentStorage | None = None
    lab: Lab | None = None
    # Seconds between looks at the clocks.
    tick = 0.5
    # Seconds that `hard` may wait for a worker, while people wait, before `medium` decides.
    bot_patience: float | None = None

    def count_refusal(self, code: str) -> None:
        """For a host's metrics."""

    def count_fallback(self) -> None:
        """The same, for a decision that a weaker bot had to make."""

    async def call_apart(
        self, seconds: float, function: Callable[..., Result], *arguments: Any
    ) -> Result:
        """Runs a user's own code where it can hold up no other work, or raises `TimeoutError`."""
        raise Refused("needs_server")

    def engine(self) -> EngineBuild:
        return {"state": "compiled" if is_compiled() else "plain", "remedy": None}

    def libraries(self) -> list[Library]:
        return []

    async def open_lan(self) -> str:
        raise Refused("needs_server")

    def check_printing(self) -> None:
        raise Refused("needs_server")


@dataclass(frozen=True)
class Settings:
    """`public_url` is where people reach the app, if a proxy hides that."""

    workshop: bool = False  # visitors may use it, as the machine's own user always may
    password: str | None = None  # for making tables and tournaments
    expiring: bool = False  # what nobody ever plays is deleted
    guest_bots: tuple[str, ...] = ()  # each as "package.module:Class"
    public_url: str | None = None
    max_tables: int = 100_000
    keep_days: float | None = None
    idle_seconds: float = 120  # how long a table that nobody watches stays in memory
