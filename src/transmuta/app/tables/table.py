"""A table at one version, and the draft of its next one."""

from collections.abc import Collection
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from transmuta.app import limits
from transmuta.app.protocol.messages import Proposal, Status, Talk
from transmuta.app.tables.clock import Turn, TurnClock
from transmuta.app.tables.log import Entry
from transmuta.app.tables.seats import Seat
from transmuta.engine.actions import Action
from transmuta.engine.rules import Rules
from transmuta.game import Game, state_of
from transmuta.replay.frames import frame_of
from transmuta.replay.shapes import Frame

STAND_IN: Final = "medium"
"""The bot that plays for a person who is away."""


class Undo(Struct, frozen=True):
    """The game before a command that may be taken back, and the command before that."""

    player: int
    game: Game
    length: int
    earlier: "Undo | None"


class Particulars(Struct, kw_only=True, omit_defaults=True):
    """All of a table that its log doesn't give."""

    seats: tuple[Seat, ...]
    preset: str | None = None
    variant: str = ""  # the name that its rules give themselves
    origin: str | None = None  # the position that the game began from, if not the start
    hints: bool = False
    clock: TurnClock | None = None
    status: Status = "lobby"
    ending: str = ""  # drawn when it is won, to tell apart copies that ended in different ways
    too_long: bool = False
    # The last version that changed the game. Chat and settings don't make a command old.
    played: int = 0
    played_at: float = 0.0
    chat_lines: int = 0
    rematch: str | None = None
    follows: str | None = None  # the table of which it is the rematch
    proposal: Proposal | None = None
    resumed: bool = False  # it began from a record or a position
    host: str | None = None  # the hash of its maker's secret
    waiting: bool = False
    lapsed: Turn | None = None  # the turn in which the last who were there ran out of time
    tournament: str | None = None
    awarded: int | None = None  # by a tournament's organiser, or on time: a player, or 0
    time_up: float | None = None  # when its tournament's round ends
    last_round: int | None = None  # the round of play in which that came
    on_time: bool = False  # it was awarded to whoever was ahead then
    chat_allowed: bool = False  # by a tournament's organiser
    expires: float | None = None  # when it is deleted, until somebody has played

    def put_seat(self, player: int, seat: Seat) -> None:
        """Only for a copy that has yet to be saved."""
        self.seats = (*self.seats[: player - 1], seat, *self.seats[player:])

    @property
    def talk(self) -> Talk:
        """Spectators join a chat only with every player's consent, and never a tournament's."""
        if self.tournament:
            return "players" if self.chat_allowed else "nobody"
        consents = [seat.lets_in for seat in self.seats if seat.kind == "human"]
        return "everyone" if consents and all(consents) else "players"

    @property
    def is_slow(self) -> bool:
        return self.clock is not None and self.clock.is_slow

    @property
    def has_ended(self) -> bool:
        return self.status in ("over", "stopped")


class Table(Particulars, kw_only=True):
    """Never changed once saved: a command works on a `Draft`, which may be thrown away."""

    id: str
    code: str
    game: Game
    version: int = 0
    length: int = 0
    undo: Undo | None = None

    @property
    def is_full(self) -> bool:
        """Whether the game has as many actions as it may have."""
        return self.length >= limits.GAME_ACTIONS

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def turn(self) -> Turn:
        return self.game.round, state_of(self.game).current + 1

    @property
    def winner(self) -> int | None:
        return self.game.winner if self.awarded is None else self.awarded or None

    @property
    def to_act(self) -> int | None:
        return self.game.to_act if self.status == "playing" else None

    @property
    def hints_allowed(self) -> bool:
        if self.tournament:
            return False
        return self.hints or sum(seat.kind != "bot" for seat in self.seats) <= 1

    @property
    def reviewable(self) -> bool:
        """A review names better turns, so a game that is still going needs hints to be on."""
        return self.has_ended or self.hints_allowed

    @property
    def bot_to_act(self) -> str | None:
        """The name of the bot that must decide now, if one must."""
        player = self.to_act
        if player is None:
            return None
        seat = self.seat(player)
        if seat.attended or (self.waiting and seat.cover and not seat.leaving):
            return None
        return seat.bot or STAND_IN

    def seat(self, player: int) -> Seat:
        return self.seats[player - 1]

    def is_out(self, player: int) -> bool:
        return state_of(self.game).seats[player - 1].out

    def people(self) -> list[int]:
        """The human players who are still in."""
        return [
            player
            for player, seat in enumerate(self.seats, 1)
            if seat.kind == "human" and not seat.leaving and not self.is_out(player)
        ]

    def people_playing(self) -> list[int]:
        """Those of them who make their own decisions."""
        return [player for player in self.people() if self.seat(player).cover is None]

    def is_host(self, hashes: frozenset[str]) -> bool:
        """A table that nobody is known to have made is hosted by its first person."""
        if self.host is not None:
            return self.host in hashes
        first = next((seat for seat in self.seats if seat.kind == "human" and seat.ready), None)
        return first is not None and not hashes.isdisjoint(first.hashes)


class Draft:
    """The next version of a table: its log entry, and what pages are to be shown of it."""

    def __init__(
        self, before: Table, kind: str, now: float, there: Collection[int] | None = None
    ) -> None:
        self.there: Final = there
        self.before: Final = before
        self.table: Final = replace(before, game=before.game.copy(), version=before.version + 1)
        self.kind: Final = kind
        self.entry: Final = Entry()
        self.now: Final = now
        self.frames: Final[list[Frame]] = []

    def play(self, player: int, action: Action) -> None:
        table = self.table
        self.frames.append(frame_of(table.game, action, table.length + 1))
        table.length += 1
        self.entry.steps.append((player, action.text))
        self.mark_played()

    def mark_played(self) -> None:
        self.table.played = self.table.version
        self.table.played_at = self.now

    def change_seat(self, player: int, **changes: Any) -> None:
        self.table.put_seat(player, replace(self.table.seat(player), **changes))
