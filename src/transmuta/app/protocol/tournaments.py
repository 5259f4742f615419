"""The messages about tournaments, for the public routes and the page alike."""

from typing import Annotated, Final, Literal, TypedDict

from msgspec import Meta, Struct

from transmuta.app.protocol.messages import Status
from transmuta.app.protocol.requests import Name, Password, Players, Seconds, TableId, WantedRules

MOST_ENTRANTS: Final = 256
MOST_IN_A_ROUND_ROBIN: Final = 32
MOST_BOTS: Final = 16
MOST_SWISS_ROUNDS: Final = 15
MOST_MINUTES: Final = 180
# Of a pasted list, which may name each entrant several times.
MOST_LINES: Final = 4 * MOST_ENTRANTS
MOST_COLUMNS: Final = 30
LIST_BYTES: Final = 256 * 1024

Format = Literal["round_robin", "swiss"]
Separator = Literal["", "\t", ",", ";", "|"]
Doubt = Literal["heading", "unlike", "repeat", "long"]
Secret = Annotated[str, Meta(max_length=64)]


class NewTournament(Struct, forbid_unknown_fields=True):
    """An entrant is a name, or a bot such as "bot:easy". `rounds` is for a Swiss tournament.

    Unless it is to `start` at once, it waits for its organiser to start it in the page. Its games
    have a `chat` only if asked. `password` is the club's, on a server that has one.
    A round may last so many `minutes`, and the organiser may `hold` each until they start it.
    """

    entrants: Annotated[list[Name], Meta(min_length=2, max_length=MOST_ENTRANTS)]
    name: Annotated[str, Meta(max_length=80)] = ""
    format: Format = "round_robin"
    rules: WantedRules = "original"
    players: Players = 2
    rounds: Annotated[int, Meta(ge=1, le=MOST_SWISS_ROUNDS)] | None = None
    clock: Seconds | None = None
    minutes: Annotated[int, Meta(ge=1, le=MOST_MINUTES)] | None = None
    start: bool = True
    hold: bool = False
    chat: bool = False
    password: Password = ""


class CreatedTournament(TypedDict):
    """`organiser` is a secret, and `tokens` has one for each entrant who is not a bot."""

    id: str
    organiser: str
    tokens: dict[str, str]


class Place(TypedDict):
    """`points` are wins, walkovers and Swiss byes. Those who are level share a `rank`."""

    rank: int
    name: str
    points: int
    wins: int
    played: int
    byes: int
    tie_breaks: list[int]
    withdrawn: bool


class TournamentGame(TypedDict):
    """`winner` is a player's number, so their name is `names[winner - 1]`.

    The players who are `awaited` have not come to it.
    """

    id: str
    round: int
    status: Status
    winner: int | None
    names: list[str]
    settled: bool
    on_time: bool
    awaited: list[int]


class Bye(TypedDict):
    round: int
    name: str


class TournamentNow(TypedDict):
    """`edition` rises with each change. Unless somebody plays, it `expires` at that Unix time.

    It is `held` while its next round waits for the organiser, who may have `called` time on this.
    """

    id: str
    edition: int
    expires: float | None
    chat: bool
    name: str
    format: Format
    players: int
    preset: str | None
    variant: str
    clock: int | None
    minutes: int | None
    hold: bool
    held: bool
    called: bool
    status: Literal["lobby", "playing", "over"]
    round: int
    rounds: int
    standings: list[Place]
    games: list[TournamentGame]
    byes: list[Bye]


class ListText(TypedDict):
    text: str


class Pasted(Struct):
    """The `separator` and the `columns` that hold the names are guessed unless they are given."""

    text: str
    separator: Separator | None = None
    columns: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(max_length=MOST_COLUMNS)] | None = (
        None
    )


class ListedRow(TypedDict):
    """`ticked` is the guess at whether it is an entrant."""

    cells: list[str]
    name: str
    doubt: Doubt | None
    ticked: bool


class NameList(TypedDict):
    separator: Separator
    width: int
    columns: list[int]
    rows: list[ListedRow]


class OfTournament(Struct):
    id: TableId


class ToRead(OfTournament):
    """The answer is null if the edition `seen` is the latest, at once or after a `wait`."""

    seen: int | None = None
    wait: bool = False


class ListedTournament(TypedDict):
    id: str
    title: str


class WithSecret(OfTournament):
    secret: Secret


class Whose(TypedDict):
    """Whom a secret stands for. An organiser is given every entrant's."""

    organiser: bool
    name: str | None
    tokens: dict[str, str]


class Switch(WithSecret):
    on: bool


class OfRound(WithSecret):
    """Names the round that the organiser saw, so that asking twice never reaches the next."""

    round: int


class TimeLeft(TypedDict):
    seconds: float | None


class Attendance(TypedDict):
    """Who has `opened` their link, and who is `seated` at a game that is going on."""

    opened: list[str]
    seated: list[str]


class OfEntrant(WithSecret):
    name: Name


class NewName(OfEntrant):
    to: Name


class NewLink(OfEntrant):
    """`old` is the link that is replaced, so that asking twice replaces it once."""

    old: Secret


class Settlement(WithSecret):
    """`winner` is a player, or 0 for nobody. A game that was seen `unfinished` must still be so."""

    game: TableId
    winner: Annotated[int, Meta(ge=0, le=3)]
    unfinished: bool = False
