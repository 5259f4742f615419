"""What playing an action did. Players count from 1, and names are those of the notation."""

from dataclasses import dataclass
from typing import Any, ClassVar

from transmuta.engine.shapes import DuelSide


class Event:
    """`type` is a stable name; the other attributes depend on it."""

    type: ClassVar[str]

    def __init_subclass__(cls, type: str) -> None:
        cls.type = type

    def to_dict(self) -> dict[str, Any]:
        """The type and every attribute, ready for JSON."""
        return {"type": self.type, **vars(self)}


@dataclass
class TurnStarted(Event, type="turn_started"):
    player: int
    round: int


@dataclass
class Rolled(Event, type="rolled"):
    """The roll for movement."""

    player: int
    dice: list[int]


@dataclass
class NoRoll(Event, type="no_roll"):
    """No piece is active, so the turn can only be ended."""

    player: int


@dataclass
class Moved(Event, type="moved"):
    """`path` has both its ends."""

    piece: str
    path: list[str]


@dataclass
class Took(Event, type="took"):
    piece: str
    colour: str
    square: str


@dataclass
class Harvested(Event, type="harvested"):
    piece: str
    colour: str
    square: str


@dataclass
class Deposited(Event, type="deposited"):
    """From "hands" or "store", into "gate1", "gate2" or "offering"."""

    piece: str
    colour: str
    source: str
    into: str


@dataclass
class GateOpened(Event, type="gate_opened"):
    player: int
    gate: int


@dataclass
class TurnedLethal(Event, type="turned_lethal"):
    """Duels are lethal from now on."""


@dataclass
class Transmuted(Event, type="transmuted"):
    piece: str
    old_class: str
    new_class: str
    payment: str


@dataclass
class DuelStarted(Event, type="duel_started"):
    """`first` is the piece that rolls first."""

    challenger: str
    defender: str
    first: str
    rematch: bool


@dataclass
class DuelRolled(Event, type="duel_rolled"):
    piece: str
    dice: list[int]


@dataclass
class AuraGiven(Event, type="aura_given"):
    piece: str
    target: str
    points: int


@dataclass
class AuraPassed(Event, type="aura_passed"):
    piece: str


@dataclass
class DuelEnded(Event, type="duel_ended"):
    """`winner` is None for a tie. `sides` has each die and bonus, the challenger's first."""

    challenger: str
    defender: str
    winner: str | None
    outclassed: bool
    sides: list[DuelSide]


@dataclass
class Met(Event, type="met"):
    """The level 1 `piece` lost to the level 3 `winner` at the end of a move, with no duel."""

    piece: str
    winner: str
    square: str


@dataclass
class OrbStolen(Event, type="orb_stolen"):
    piece: str
    loser: str
    colour: str


@dataclass
class OrbReturned(Event, type="orb_returned"):
    piece: str
    colour: str
    square: str


@dataclass
class OrbDestroyed(Event, type="orb_destroyed"):
    piece: str
    colour: str


@dataclass
class Downed(Event, type="downed"):
    piece: str
    turns: int


@dataclass
class StoodUp(Event, type="stood_up"):
    piece: str
    weakened: bool


@dataclass
class Recovered(Event, type="recovered"):
    """No longer weakened."""

    piece: str


@dataclass
class Sacrificed(Event, type="sacrificed"):
    """One orb of each colour went to the store, and the piece is down for `turns`."""

    piece: str
    turns: int


@dataclass
class Removed(Event, type="removed"):
    piece: str


@dataclass
class CameBack(Event, type="came_back"):
    piece: str
    square: str


@dataclass
class Freed(Event, type="freed"):
    """No longer tied, as its rival resigned."""

    piece: str


@dataclass
class SpringRefilled(Event, type="spring_refilled"):
    square: str
    colour: str


@dataclass
class PlayerOut(Event, type="player_out"):
    player: int
    resigned: bool


@dataclass
class Recruited(Event, type="recruited"):
    piece: str
    piece_class: str
    square: str


@dataclass
class TurnEnded(Event, type="turn_ended"):
    player: int


@dataclass
class Won(Event, type="won"):
    player: int
