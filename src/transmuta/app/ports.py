"""What the app is handed by its host: a server, or a browser."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from transmuta.app.protocol.replies import ComparisonStanding, EngineBuild, Library
from transmuta.app.protocol.requests import ComparisonOrder
from transmuta.app.refusals import Refused
from transmuta.engine import is_compiled

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Visitor:
    """`address` is what limits are counted by; None is the host's own machine.

    A `local` visitor is that machine's user, who owns the games made on it.
    """

    address: str | None = None
    local: bool = False
    lang: str = "en"


class Change(NamedTuple):
    """One command, and its table's row after it. JSON is stored as text."""

    game: str
    version: int
    seat: int | None
    command: str | None
    kind: str
    body: str
    snapshot: str
    due: float | None
    ended: bool = False


class StoredTable(NamedTuple):
    """Each of the `entries` is a version, a kind and a body, in order."""

    code: str
    snapshot: str
    rules: str
    entries: Sequence[tuple[int, str, str]]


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
        self, changes: Sequence[Change], code: str, rules: str, updated: float | None = None
    ) -> None:
        """A game with its log so far. Raises `Conflict` if the id or the code is taken."""

    async def append(self, *changes: Change) -> None:
        """All or none. Raises `Conflict` if a version, or a seat's command, is stored."""

    async def delete(self, game: str) -> None: ...
    async def load(self, game: str, after: int = 0) -> StoredTable | None: ...
    async def has_command(self, game: str, seat: int, command: str) -> bool: ...
    async def find(self, code: str) -> str | None: ...
    async def count(self) -> int: ...

    async def listed(self, ids: Sequence[str] | None, limit: int) -> list[ListedRow]:
        """These games, or with None any games; the latest first."""

    async def soonest_due(self, limit: int) -> list[tuple[str, float]]: ...
    async def clear_due(self, game: str) -> None: ...

    async def untouched_since(self, moment: float, limit: int) -> list[str]:
        """Spares a tournament's games, and any whose clock is running."""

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


class TournamentStorage(Protocol):
    async def load_tournament(self, name: str) -> StoredTournament | None: ...

    async def save_tournament(
        self, name: str, version: int, body: str, stage: str, new: NewGames
    ) -> None:
        """With its new games, all or none. Raises `Conflict` unless `version` is the next."""

    async def tournaments_due(self) -> list[str]:
        """Those at the stage "unsettled", and those "playing" whose games have all ended."""

    async def delete_tournaments(self, untouched_since: float) -> None:
        """With their games. Spares any that is not at the stage "over"."""


class Worker(Protocol):
    """Somewhere to call a function, with arguments and a result that can be pickled."""

    def takes(self, searches: bool) -> bool:
        """Whether it is for jobs that search as `hard` does, or for those that don't."""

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


class Host:
    """What only some hosts can do. This one can do none of it."""

    kind = "browser"
    lan_url: str | None = None
    tournaments: TournamentStorage | None = None
    # Seconds between looks at the clocks.
    tick = 0.5
    # Seconds that people wait for `hard`, queueing included, before `medium` decides.
    bot_patience: float | None = None

    def count_refusal(self, code: str) -> None:
        """For a host's metrics."""

    def count_fallback(self) -> None:
        """The same, for a decision that a weaker bot had to make."""

    def engine(self) -> EngineBuild:
        return {"state": "compiled" if is_compiled() else "plain", "remedy": None}

    def libraries(self) -> list[Library]:
        return []

    async def open_lan(self) -> str:
        raise Refused("needs_server")

    def check_printing(self) -> None:
        raise Refused("needs_server")

    def estimator(self) -> Callable[[ComparisonOrder], float]:
        """A job that gives the seconds that a comparison is likely to take."""
        raise Refused("needs_server")

    async def start_comparison(self, order: ComparisonOrder) -> str:
        raise Refused("needs_server")

    async def comparison(self, name: str, lang: str) -> ComparisonStanding:
        raise Refused("needs_server")

    async def cancel_comparison(self, name: str) -> None:
        raise Refused("needs_server")


@dataclass(frozen=True)
class Settings:
    """`public_url` is where people reach the app, if a proxy hides that."""

    workshop: bool = False
    guest_bots: tuple[str, ...] = ()  # each as "package.module:Class"
    public_url: str | None = None
    max_tables: int = 100_000
    keep_days: float | None = None
    idle_seconds: float = 120  # how long a table that nobody watches stays in memory
