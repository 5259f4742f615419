"""What the page is offered, as JSON."""

from typing import NotRequired, TypedDict

from transmuta.engine.shapes import Stake


class Odds(TypedDict):
    win: float
    tie: float
    lose: float


class AuraRange(TypedDict):
    """The least and the most that a piece could add to the challenger's lead."""

    piece: str
    low: int
    high: int


class Duel(TypedDict):
    """A challenge within this roll. `odds` leaves auras out; in `helped` each side gives all."""

    outclassed: bool
    odds: Odds
    helped: Odds
    edges: list[dict[str, int]]  # the challenger's, then the defender's
    auras: list[AuraRange]
    win: Stake
    lose: Stake


class Choice(TypedDict):
    """One gesture, and the actions that it plays.

    A `piece` walks `cost` steps to the `square` where it happens. If that is `far`, the actions
    only walk toward it. A `minor` one is a part of a chore, for a player who wants only that.
    """

    kind: str
    actions: list[str]
    piece: str
    square: str
    cost: int
    far: bool
    minor: NotRequired[bool]
    orbs: NotRequired[str]
    colour: NotRequired[str]
    gate: NotRequired[int]
    opens: NotRequired[bool]
    lethal: NotRequired[bool]
    ready: NotRequired[bool]
    target: NotRequired[str]
    duel: NotRequired[Duel]
    points: NotRequired[int]
    final: NotRequired[bool]  # no other aura comes after this one
    leader: NotRequired[str | None]
    piece_class: NotRequired[str]


class Price(TypedDict):
    kind: str  # "orbs", "pair" or "any"
    orbs: str
    count: int


class Missing(TypedDict):
    """Named colours, or else a count of any."""

    orbs: str
    count: int


class Payment(TypedDict):
    payment: str
    actions: list[str]


class Prospect(TypedDict):
    """A class that a piece on an altar could become. `barred` says why not, whatever is paid."""

    piece_class: str
    price: Price
    missing: Missing
    payments: list[Payment]
    barred: str | None


class Goal(TypedDict):
    """A message of the catalogue."""

    code: str
    params: dict[str, str | int]


class Guide(TypedDict):
    """All that one player can do now. It is `idle` when nothing useful is left in the turn.

    `routes` has, for each active piece, the square before each that it can walk to. `fatal`
    has the squares on which a piece would lose by stopping (6.14).
    """

    player: int
    choices: list[Choice]
    routes: dict[str, dict[str, str]]
    fatal: NotRequired[dict[str, list[str]]]
    altars: dict[str, list[Prospect]]
    goal: Goal | None
    can_end: bool
    idle: bool


class Ranges(TypedDict):
    """What a piece threatens with the usual `roll`, and its `chances` to reach each rival."""

    roll: int
    threat: list[str]
    chances: dict[str, float]
    aura: list[str]
