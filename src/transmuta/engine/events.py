"""What playing an action did. Players count from 1, and names are those of the notation."""

from typing import Any, ClassVar, dataclass_transform

from transmuta.engine.shapes import DuelSide


# Not dataclasses: on the site, making thirty of those takes a sixth as long as all our imports.
@dataclass_transform()
class Event:
    """`type` is a stable name; the other attributes depend on it."""

    type: ClassVar[str]
    _attributes: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls, type: str) -> None:
        cls.type, cls._attributes = type, tuple(cls.__annotations__)

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self._attributes, values, strict=False), **named)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{self.__class__.__name__}({values})"

    def to_dict(self) -> dict[str, Any]:
        """The type and every attribute, ready for JSON."""
        return {"type": self.type, **vars(self)}


class TurnStarted(Event, type="turn_started"):
    player: int
    round: int


class Rolled(Event, type="rolled"):
    """The roll for movement."""

    player: int
    dice: list[int]


class NoRoll(Event, type="no_roll"):
    """No piece is active, so the turn can only be ended."""

    player: int


class Moved(Event, type="moved"):
    """`path` has both its ends."""

    piece: str
    path: list[str]


class Took(Event, type="took"):
    piece: str
    colour: str
    square: str


class Harvested(Event, type="harvested"):
    piece: str
    colour: str
    square: str


class Deposited(Event, type="deposited"):
    """From "hands" or "store", into "gate1", "gate2" or "offering"."""

    piece: str
    colour: str
    source: str
    into: str


class GateOpened(Event, type="gate_opened"):
    player: int
    gate: int


class TurnedLethal(Event, type="turned_lethal"):
    """Duels are lethal from now on."""


class Transmuted(Event, type="transmuted"):
    piece: str
    old_class: str
    new_class: str
    payment: str


class DuelStarted(Event, type="duel_started"):
    """`first` is the piece that rolls first."""

    challenger: str
    defender: str
    first: str
    rematch: bool


class DuelRolled(Event, type="duel_rolled"):
    piece: str
    dice: list[int]


class AuraGiven(Event, type="aura_given"):
    piece: str
    target: str
    points: int


class AuraPassed(Event, type="aura_passed"):
    piece: str


class DuelEnded(Event, type="duel_ended"):
    """`winner` is None for a tie. `sides` has each die and bonus, the challenger's first."""

    challenger: str
    defender: str
    winner: str | None
    outclassed: bool
    sides: list[DuelSide]


class Met(Event, type="met"):
    """The level 1 `piece` lost to the level 3 `winner` at the end of a move, with no duel."""

    piece: str
    winner: str
    square: str


class OrbStolen(Event, type="orb_stolen"):
    piece: str
    loser: str
    colour: str


class OrbReturned(Event, type="orb_returned"):
    piece: str
    colour: str
    square: str


class OrbDestroyed(Event, type="orb_destroyed"):
    piece: str
    colour: str


class Downed(Event, type="downed"):
    piece: str
    turns: int


class StoodUp(Event, type="stood_up"):
    piece: str
    weakened: bool


class Recovered(Event, type="recovered"):
    """No longer weakened."""

    piece: str


class Sacrificed(Event, type="sacrificed"):
    """One orb of each colour went to the store, and the piece is down for `turns`."""

    piece: str
    turns: int


class Removed(Event, type="removed"):
    piece: str


class CameBack(Event, type="came_back"):
    piece: str
    square: str


class Freed(Event, type="freed"):
    """No longer tied, as its rival resigned."""

    piece: str


class SpringRefilled(Event, type="spring_refilled"):
    square: str
    colour: str


class PlayerOut(Event, type="player_out"):
    player: int
    resigned: bool


class Recruited(Event, type="recruited"):
    piece: str
    piece_class: str
    square: str


class TurnEnded(Event, type="turn_ended"):
    player: int


class Won(Event, type="won"):
    player: int
