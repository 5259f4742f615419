"""A table at one version, and the draft of its next one."""

from dataclasses import replace
from typing import Any, Final, Literal, final

from transmuta import Action, Game, Rules
from transmuta.game import state_of

from .clock import Clock, Turn
from .log import Entry
from .seats import Seat
from .shown import Narrator, Shown

Status = Literal["lobby", "playing", "over", "stopped"]

STAND_IN: Final = "medium"
"""The bot that plays for a person who is away."""


@final
class Undo:
    """The game before a command that may be taken back, and the command before that."""

    def __init__(self, player: int, game: Game, length: int, earlier: "Undo | None") -> None:
        self.player: Final = player
        self.game: Final = game
        self.length: Final = length
        self.earlier: Final = earlier


@final
class Table:
    """Never changed once saved: a command works on a `Draft`, which may be thrown away."""

    def __init__(self, table_id: str, code: str, seats: tuple[Seat, ...], game: Game) -> None:
        self.id: Final = table_id
        self.code: Final = code
        self.seats = seats
        self.game = game
        self.preset: str | None = None
        self.hints = False
        self.clock: Clock | None = None
        self.status: Status = "lobby"
        self.too_long = False
        self.version = 0
        # The last version that changed the game. Chat and settings don't make a command old.
        self.played = 0
        self.played_at = 0.0
        self.length = 0
        self.chat_lines = 0
        self.rematch: str | None = None
        self.undo: Undo | None = None

    def copy(self) -> "Table":
        twin = Table(self.id, self.code, self.seats, self.game.copy())
        twin.preset = self.preset
        twin.hints = self.hints
        twin.clock = self.clock
        twin.status = self.status
        twin.too_long = self.too_long
        twin.version = self.version
        twin.played = self.played
        twin.played_at = self.played_at
        twin.length = self.length
        twin.chat_lines = self.chat_lines
        twin.rematch = self.rematch
        twin.undo = self.undo
        return twin

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def turn(self) -> Turn:
        return self.game.round, state_of(self.game).current + 1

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
        if player is None:
            return None
        seat = self.seat(player)
        return None if seat.attended else seat.bot or STAND_IN

    def seat(self, player: int) -> Seat:
        return self.seats[player - 1]

    def is_out(self, player: int) -> bool:
        return state_of(self.game).seats[player - 1].out

    def people_playing(self) -> list[int]:
        """The players who are still in and make their own decisions."""
        return [
            player
            for player, seat in enumerate(self.seats, 1)
            if seat.attended and not self.is_out(player)
        ]


@final
class Draft:
    """The next version of a table: its log entry, and what pages are to be shown of it."""

    def __init__(self, before: Table, kind: str, now: float) -> None:
        self.before: Final = before
        self.table: Final = before.copy()
        self.table.version += 1
        self.entry: Final = Entry(self.table.version, kind)
        self.now: Final = now
        self.shown: Final[list[Shown]] = []
        self._narrator: Final = Narrator(before.game)

    def play(self, player: int, action: Action) -> None:
        table = self.table
        shown = self._narrator.play(table.game, player, action, table.version, table.length + 1)
        self.shown.append(shown)
        table.length += 1
        self.entry.steps.append((player, action.text))
        self.mark_played()

    def mark_played(self) -> None:
        self.table.played = self.table.version
        self.table.played_at = self.now

    def change_seat(self, player: int, **changes: Any) -> None:
        self.put_seat(player, replace(self.table.seat(player), **changes))

    def put_seat(self, player: int, seat: Seat) -> None:
        seats = self.table.seats
        self.table.seats = (*seats[: player - 1], seat, *seats[player:])
