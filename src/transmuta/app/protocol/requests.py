"""What the page sends with its calls. Each field's bounds are checked as it is read."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from transmuta.app import limits
from transmuta.engine.shapes import RulesData

Language = Literal["en", "es"]
TableId = Annotated[str, Meta(max_length=64)]
Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]
BotName = Annotated[str, Meta(max_length=200)]
# Seconds for a turn; `checked_clock` says which.
Seconds = Annotated[int, Meta(ge=limits.CLOCK_LOW, le=max(limits.SLOW_CLOCKS))]
Secrets = Annotated[list[Annotated[str, Meta(max_length=64)]], Meta(max_length=16)]
Password = Annotated[str, Meta(max_length=limits.PASSWORD_LENGTH)]
Players = Annotated[int, Meta(ge=2, le=3)]
Position = Annotated[str, Meta(max_length=2000)]
# A preset's name, or an object with the keys of a rules file.
WantedRules = str | RulesData

_Square = Annotated[str, Meta(pattern=r"^([EIF][0-9]{1,3}|W)$")]
_Ends = Annotated[list[_Square], Meta(min_length=2, max_length=2)]


class Nothing(Struct):
    pass


class OfTable(Struct):
    id: TableId


class OfHeldTable(OfTable):
    tokens: Secrets


class Missed(OfTable):
    since: Annotated[int, Meta(ge=0)]


class OfRules(Struct):
    rules: WantedRules


class NewSeat(Struct):
    kind: Literal["human", "bot", "open"]
    name: Name | None = None
    bot: BotName | None = None


class NewTable(Struct):
    """It begins after the first `upto` actions of a `record`, at a `position`, or at the start."""

    seats: Annotated[list[NewSeat], Meta(min_length=2, max_length=3)]
    rules: WantedRules = "original"
    hints: bool = False
    clock: Seconds | None = None
    record: str | None = None
    upto: Annotated[int, Meta(ge=0)] | None = None
    position: Position | None = None
    password: Password = ""


class KnownTables(Struct):
    """The secrets that a browser holds, by table."""

    tables: Annotated[dict[TableId, Secrets], Meta(max_length=limits.LISTED)]


class Code(Struct):
    code: Annotated[str, Meta(max_length=200)]


class Link(Struct):
    link: Annotated[str, Meta(min_length=1, max_length=400)]


class RulesToRead(OfRules):
    lang: Language


class RulesAndPosition(OfRules):
    position: Position


class SharedPosition(RulesAndPosition):
    """`bots` has, for each seat, its bot or None."""

    bots: Annotated[list[BotName | None], Meta(max_length=3)]


_Gesture = Annotated[list[Annotated[str, Meta(max_length=60)]], Meta(max_length=60)]


class HintWanted(OfTable):
    """The position that the page shows, which the table may have left by now."""

    position: Annotated[str, Meta(max_length=1000)] = ""


class Decision(RulesAndPosition, kw_only=True):
    """`idle` is that of the frame which gave the position, if one did."""

    idle: Annotated[list[Annotated[int, Meta(ge=0, le=1_000_000)]], Meta(max_length=3)] = []


class TurnSoFar(Decision):
    gestures: Annotated[list[_Gesture], Meta(max_length=60)]


class TurnToJudge(TurnSoFar):
    answer: _Gesture
    other: _Gesture = []
    puzzle: Name = ""


class Gestures(Struct):
    """A lesson, and every gesture made in it so far."""

    lesson: Name
    gestures: Annotated[list[_Gesture], Meta(max_length=20)]


class SketchedPlaces(Struct):
    home: _Square
    outer_altar: _Square
    middle_altar: _Square
    gate1: _Ends
    gate2: _Ends
    gate3: _Ends


class SketchedBoard(Struct):
    sides: Annotated[int, Meta(ge=3, le=8)]
    side_lengths: Annotated[
        list[Annotated[int, Meta(ge=2, le=80)]], Meta(min_length=3, max_length=3)
    ]
    springs: Annotated[dict[_Square, Literal["C", "M", "Y"]], Meta(max_length=200)]
    players: Annotated[list[SketchedPlaces], Meta(max_length=3)]


class Sketch(Struct):
    """Only as much as drawing needs, since the workshop shows boards that can't be played yet."""

    board: SketchedBoard
    middle_springs: bool = True
    first_gate_each: Annotated[int, Meta(ge=0, le=100)] = 3
    second_gate: Annotated[int, Meta(ge=0, le=100)] = 7
    players: Players = 3


class PrintOrder(Struct):
    rules: WantedRules = "original"
    lang: Language = "en"
    paper: Literal["a4", "letter"] = "a4"
    players: Players = 3
    ink_saving: bool = False
    one_sheet: bool = False
    full: bool = False


class NamedRules(OfRules):
    name: Annotated[str, Meta(min_length=1, max_length=60)]


class ComparisonOrder(Struct):
    a: NamedRules
    b: NamedRules
    players: Players
    games: Annotated[int, Meta(ge=1, le=limits.COMPARED_GAMES)]


class OfComparison(Struct):
    id: Annotated[str, Meta(max_length=64)]
