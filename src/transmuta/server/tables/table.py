"""A table at one version, and the draft of its next one."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from transmuta import Action, Game, Rules

from .clock import Clock, Turn
from .log import Entry
from .seats import Seat

Status = Literal["lobby", "playing", "over", "stopped"]

STAND_IN = "medium"
"""The bot that plays for a person who is away."""


@dataclass(frozen=True, slots=True)
class Undo:
    """The game before a command that may be taken back, and the command before that."""

    player: int
    game: Game
    length: int
    earlier: "Undo | None"


@dataclass(slots=True)
class Table:
    """Never changed once saved: a command works on a `Draft`, which may be thrown away."""

    id: str
    code: str
    rules: Rules
    seats: tuple[Seat, ...]
    game: Game
    position: dict[str, Any]
    """`game.state()`."""
    preset: str | None = None
    hints: bool = False
    clock: Clock | None = None
    status: Status = "lobby"
    too_long: bool = False
    version: int = 0
    played: int = 0
    """The last version that changed the game. Chat and settings don't make a command old."""
    played_at: float = 0.0
    length: int = 0
    chat_lines: int = 0
    rematch: str | None = None
    undo: Undo | None = None

    @property
    def turn(self) -> Turn:
        return self.position["round"], self.position["turn"]

    @property
    def to_act(self) -> int | None:
        return self.game.to_act if self.status == "playing" else None

    @property
    def hints_allowed(self) -> bool:
        return self.hints or sum(seat.kind != "bot" for seat in self.seats) <= 1

    @property
    def bot_to_act(self) -> str | None:
        """The name of the bot that must decide now, if one must."""
        player = self.to_act
        if player is None or self.seat(player).attended:
            return None
        return self.seat(player).bot or STAND_IN

    def seat(self, player: int) -> Seat:
        return self.seats[player - 1]

    def is_out(self, player: int) -> bool:
        return bool(self.position["seats"][player - 1]["out"])

    def people_playing(self) -> list[int]:
        """The players who are still in and make their own decisions."""
        return [
            player
            for player, seat in enumerate(self.seats, 1)
            if seat.attended and not self.is_out(player)
        ]


@dataclass(slots=True)
class Draft:
    """The next version of a table: its log entry, and what pages are to be shown of it."""

    table: Table
    entry: Entry
    now: float
    first_turn: Turn
    shown: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def after(cls, table: Table, kind: str, now: float) -> "Draft":
        following = replace(table, version=table.version + 1, game=table.game.copy())
        return cls(following, Entry(following.version, kind), now, table.turn)

    def play(self, player: int, action: Action) -> None:
        table = self.table
        events = table.game.play_with_events(action)
        table.position = table.game.state()
        table.length += 1
        self.entry.steps.append((player, str(action)))
        self.shown.append(
            {
                "version": table.version,
                "n": table.length,
                "player": player,
                "action": str(action),
                "events": [event.to_dict() for event in events],
                "state": table.position,
            }
        )
        self.mark_played()

    def mark_played(self) -> None:
        self.table.played = self.table.version
        self.table.played_at = self.now

    def change_seat(self, player: int, **changes: Any) -> None:
        self.put_seat(player, replace(self.table.seat(player), **changes))

    def put_seat(self, player: int, seat: Seat) -> None:
        seats = self.table.seats
        self.table.seats = (*seats[: player - 1], seat, *seats[player:])
