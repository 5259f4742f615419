"""What a table tells the pages that have it open. Never a secret, nor its hash."""

from typing import Any, Literal, NotRequired, TypedDict

from msgspec import Struct

from transmuta.choices.shapes import Guide
from transmuta.engine.shapes import GameState, RulesData
from transmuta.replay.shapes import Frame, LogLine

Status = Literal["lobby", "playing", "over", "stopped"]
SeatKind = Literal["human", "bot", "open"]
# Why a player resigned without choosing to.
Departure = Literal["forfeit", "withdrawn"]
# Who may write in a table's chat.
Talk = Literal["nobody", "players", "everyone"]


class Problem(TypedDict):
    """The body of every error. `code` is stable, and `params` are the values in the `message`."""

    code: str
    message: str
    params: dict[str, Any]
    rule: NotRequired[str]
    line: NotRequired[int | None]


class SeatHolder(TypedDict):
    player: int
    name: str
    kind: SeatKind
    bot: str | None
    departure: Departure | None
    advised: bool


class AdvanceChoices(Struct, frozen=True):
    """What a player of a slow game does in other players' turns."""

    own_aura: Literal["help", "pass"] = "help"
    others_aura: Literal["pass", "challenger", "defender"] = "pass"
    steal: Literal["auto", "C", "M", "Y"] = "auto"
    recruit: Literal["auto", "collector", "warrior", "protector", "sacrifice"] = "auto"


class SeatView(SeatHolder):
    """A stand-in plays for a person who is `covered`. Rivals may seat one after `grace` seconds.

    Only the seat's holder is told its `advance` choices.
    """

    grace: float | None
    program: bool
    advance: AdvanceChoices | None
    connected: bool
    covered: bool
    leaving: bool
    always_help: bool
    wants_stop: bool
    lets_in: bool
    ready: bool


class ChatLine(TypedDict):
    """Player 0 is a spectator."""

    n: int
    player: int
    name: str
    text: str


class Proposal(Struct, frozen=True):
    """The latest proposal to stop: who made it at which version; who ended it, in which round."""

    by: int
    version: int
    ended_by: int | None = None
    round: int = 0


class OnTimeTally(TypedDict):
    """What decides a game on time, in this order. One who is `absent` never came, and can't win."""

    pieces: int
    gates: int
    paid: int
    absent: bool


class Company(TypedDict):
    """What is sent when it changes. A game that is `too_long` was stopped at the limit.

    One that is `waiting` has nobody there to play it. An organiser may have `awarded` it. One
    that nobody has played `expires` at this time of the app's calendar.
    When a tournament's time is up, it has a `last_round`, and is then awarded `on_time`.
    One that is won has an `ending`, which is the same in every copy made since.
    """

    status: Status
    ending: str
    waiting: bool
    awarded: int | None
    last_round: int | None
    on_time: list[OnTimeTally] | None
    too_long: bool
    hints: bool
    rematch: str | None
    proposal: Proposal | None
    talk: Talk
    expires: float | None
    spectators: int
    can_remove_seat: bool
    seats: list[SeatView]


class Countdown(TypedDict):
    """So many seconds were `left` `at` this time of the app's calendar."""

    at: float
    left: float


class ClockView(Countdown):
    slow: bool
    seconds: int
    player: int | None


class Stamp(TypedDict):
    """What is sent with every version. `length` counts actions, and `undo` names who may."""

    version: int
    length: int
    undo: int | None
    clock: ClockView | None
    round_clock: Countdown | None


class Greeting(TypedDict):
    """All that there is to know. `yours` are the seats that the machine's own user may reclaim.

    The `host` may arrange the lobby. A `resumed` game began from a record or a position. A
    rematch `follows` another table, whose secrets open its seats.
    """

    kind: Literal["greeting"]
    id: str
    code: str
    rules: RulesData
    preset: str | None
    tournament: str | None
    resumed: bool
    follows: str | None
    host: bool
    company: Company
    stamp: Stamp
    mine: list[int]
    yours: list[int]
    state: GameState
    position: str
    guide: Guide | None
    log: list[LogLine]
    chat: list[ChatLine]


class Update(TypedDict):
    """Only what changed. With no `frames` to lead to it, a new state comes whole."""

    kind: Literal["update"]
    company: NotRequired[Company]
    stamp: NotRequired[Stamp]
    mine: NotRequired[list[int]]
    frames: NotRequired[list[Frame]]
    state: NotRequired[GameState]
    position: NotRequired[str]
    undone: NotRequired[bool]
    said: NotRequired[list[ChatLine]]
    chat: NotRequired[list[ChatLine]]
    guide: NotRequired[Guide | None]
    bot_fault: NotRequired[str]


class NextTable(TypedDict):
    id: str
    status: Status


class Done(TypedDict):
    kind: Literal["done"]
    id: str
    result: NextTable | None


class Refusal(TypedDict):
    """A command is `refused`. A table that is `gone` stays so, but `trouble` may pass."""

    kind: Literal["refused", "gone", "trouble"]
    id: str | None
    status: int
    problem: Problem


class Pong(TypedDict):
    kind: Literal["pong"]


Message = Greeting | Update | Done | Refusal | Pong
