"""What the page's calls give back."""

from dataclasses import dataclass
from typing import Final, Literal, TypedDict

from transmuta.app.protocol.messages import NextTable, SeatHolder, Status
from transmuta.engine.shapes import GameState, RulesData
from transmuta.replay.shapes import Frame

JSON: Final = "application/json"


@dataclass(frozen=True)
class Download:
    """A reply that is a file, not JSON."""

    content: bytes
    media_type: str
    zipped: bytes | None = None


class Text(TypedDict):
    text: str


class Identified(TypedDict):
    id: str


class EngineBuild(TypedDict):
    """`remedy` is the command that would let a plain engine be compiled, if one is known."""

    state: Literal["compiled", "compiling", "plain"]
    remedy: str | None


class HostInfo(TypedDict):
    """`local` says that this is the machine's own user, and `lan` where friends can reach it."""

    host: str
    local: bool
    lan: str | None
    public_url: str | None
    workshop: bool
    bots: list[str]
    engine: EngineBuild


class Library(TypedDict):
    name: str
    licence: str


class Credits(TypedDict):
    version: str
    libraries: list[Library]


class Preset(TypedDict):
    """`minutes` is by the number of players."""

    name: str
    board: str
    minutes: dict[str, int]


class Presets(TypedDict):
    presets: list[Preset]
    boards: list[str]


class CreatedTable(NextTable):
    tokens: dict[str, str]
    host: str


class ListedTable(TypedDict):
    """One that is `owned` is deleted when it is removed, since nobody else has a seat.

    `awaited` are the players who have yet to accept a rematch.
    """

    id: str
    updated: float
    status: Status | Literal["damaged"]
    ending: str
    seats: list[SeatHolder]
    mine: list[int]
    owned: bool
    hosted: bool
    tournament: str | None
    slow: bool
    resumed: bool
    rematch: str | None
    awaited: list[int]
    out: list[int]
    variant: str
    round: int
    to_act: int | None
    winner: int | None
    preset: str | None


class Deleted(TypedDict):
    deleted: bool


class Tally(TypedDict):
    """How often a value came, and the range that fair dice give."""

    value: int
    count: int
    low: int
    high: int


class PlayersRolls(SeatHolder):
    rolls: int
    mean: float | None
    mean_range: list[float]
    totals: list[Tally]
    faces: list[Tally]


class KnownRules(TypedDict):
    """`values` names a shipped board, which `rules` has in full. `base` is the nearest preset."""

    rules: RulesData
    values: RulesData
    base: str
    preset: str | None
    presets: list[str]


class Replay(TypedDict):
    rules: RulesData
    preset: str | None
    seats: list[SeatHolder]
    opening: GameState
    position: str
    frames: list[Frame]
    record: str
    reviewable: bool


class Stretch(TypedDict):
    """The end of a game so far, and how it stood before that."""

    opening: GameState
    frames: list[Frame]


class ListedLesson(TypedDict):
    name: str
    art: str
    basic: bool


class Point(TypedDict):
    x: float
    y: float


class DrawnSquare(Point):
    size: float
    outline: str
    inward: Point


class DrawnGate(Point):
    player: int
    gate: int
    foot: str
    head: str
    bridge: list[Point]


class Drawing(TypedDict):
    """Lengths are in the picture's units. `springs` has the colour of each one in play."""

    width: float
    height: float
    squares: dict[str, DrawnSquare]
    gates: list[DrawnGate]
    springs: dict[str, str]
    picture: str


class OptionForm(TypedDict):
    name: str
    type: str
    low: int
    high: int
    rule: str
    reading: bool  # the rulebook can be read either way


class Stock(TypedDict):
    """What a designer starts from."""

    options: list[OptionForm]
    classes: list[str]
    presets: dict[str, RulesData]
    boards: dict[str, RulesData]


class Estimate(TypedDict):
    seconds: float


class ComparedRow(TypedDict):
    cells: list[str]
    real: bool


class Finding(TypedDict):
    headline: str
    text: str
    source: str
    flag: str


class ComparisonProgress(TypedDict):
    status: Literal["running", "done", "cancelled", "failed"]
    played: int
    planned: int
    seconds_left: float | None
    names: list[str]
    rows: list[ComparedRow]
    findings: list[Finding]
