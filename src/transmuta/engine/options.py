"""The options of a rules file (section 11). Each is declared by one line of `Options`."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, final

from mypy_extensions import i64

from transmuta.engine.checks import fault, nearest, number
from transmuta.engine.classes import BOUGHT, CLASSES, LEVEL_2, names_of
from transmuta.engine.frozen import freeze


class Option(NamedTuple):
    """A `variant` is a rule of ours, and a `reading` another way to read the book.

    Either is off in any file that doesn't name it.
    """

    name: str
    type: str  # "board", "switch", "number", "reach" (a number or "anywhere") or "classes"
    rule: str
    low: int = 0
    high: int = 0
    unit: str = ""
    variant: bool = False
    reading: bool = False


@final
class Reader:
    """Checks the value `given` for each option as it is declared. With none, it only lists them."""

    def __init__(self, given: Mapping[str, Any] | None) -> None:
        self._given: Final = given
        self.declared: Final[list[Option]] = []
        self.values: Final[dict[str, Any]] = {}

    def number(self, name: str, rule: str, low: int, high: int, unit: str) -> i64:
        return int(self._read(Option(name, "number", rule, low, high, unit)))

    def variant(self, name: str, rule: str, high: int, unit: str) -> i64:
        return int(self._read(Option(name, "number", rule, 0, high, unit, True)))

    def switch(self, name: str, rule: str) -> bool:
        return bool(self._read(Option(name, "switch", rule, 0, 1)))

    def reading(self, name: str, rule: str) -> bool:
        return bool(self._read(Option(name, "switch", rule, 0, 1, "", False, True)))

    def reach(self, name: str, rule: str, high: int) -> int | str:
        reach: int | str = self._read(Option(name, "reach", rule, 0, high, "steps"))
        return reach

    def classes(self, name: str, rule: str) -> tuple[str, ...]:
        return tuple(self._read(Option(name, "classes", rule)) or ())

    def _read(self, option: Option) -> Any:
        self.declared.append(option)
        value: Any = False if option.reading else 0
        if self._given is not None and option.name in self._given:
            value = checked_option(option, self._given[option.name])
        elif self._given is not None and not (option.variant or option.reading):
            raise fault("missing_key", (option.name,))
        self.values[option.name] = value
        return value


class Options:
    def __init__(self, read: Reader) -> None:
        self.middle_springs: Final = read.switch("middle_springs", "1.3")
        self.regrow: Final = read.number("regrow", "3.2", 1, 30, "turns")
        self.first_gate_each: Final = read.number("first_gate_each", "4.1", 1, 12, "orbs")
        self.second_gate: Final = read.number("second_gate", "4.1", 1, 36, "orbs")
        self.shared_gates: Final = read.reading("shared_gates", "4.6")
        self.stun: Final = read.number("stun", "6.9", 1, 20, "turns")
        self.stun_top: Final = read.number("stun_top", "6.9", 1, 20, "turns")
        self.comeback: Final = read.number("comeback", "8.3", 1, 99, "turns")
        self.outclass: Final = read.switch("outclass", "6.2")
        self.outclass_on_meeting: Final = read.reading("outclass_on_meeting", "6.14")
        self.level_edge: Final = read.number("level_edge", "6.4", 0, 10, "points")
        self.gate_edge: Final = read.variant("gate_edge", "6.11", 10, "points")
        self.challenger_edge: Final = read.variant("challenger_edge", "6.12", 10, "points")
        self.warrior_edge: Final = read.variant("warrior_edge", "6.13", 10, "points")
        self.protector_self: Final = read.switch("protector_self", "7.3")
        self.elite_reach: Final = read.reach("elite_reach", "7.6", 99)
        self.upgrade_price: Final = read.number("upgrade_price", "5.2", 1, 9, "orbs")
        self.transmutations: Final = read.number("transmutations", "5.3", 1, 20, "times")
        self.collector_capacity: Final = read.number("collector_capacity", "3.3", 1, 6, "orbs")
        self.warrior_reach: Final = read.number("warrior_reach", "7.2", 0, 99, "steps")
        self.protector_range: Final = read.number("protector_range", "7.3", 0, 99, "steps")
        self.protector_bonus: Final = read.number("protector_bonus", "7.3", 1, 10, "points")
        self.sacrifice_wait: Final = read.number("sacrifice_wait", "7.4", 1, 20, "turns")
        self.sacrifice_rest: Final = read.number("sacrifice_rest", "7.4", 1, 20, "turns")
        self.queen_every: Final = read.number("queen_every", "7.5", 1, 20, "turns")
        self.angel_range: Final = read.number("angel_range", "7.7", 0, 99, "steps")
        self.angel_power: Final = read.number("angel_power", "7.7", 1, 10, "points")
        self.angel_self: Final = read.switch("angel_self", "7.7")
        self.auras_pass_gates: Final = read.reading("auras_pass_gates", "7.8")
        self.banned: Final = read.classes("banned", "11")


freeze(Options)


def _declared() -> tuple[Option, ...]:
    reader = Reader(None)
    Options(reader)
    return (Option("board", "board", "1.3"), *reader.declared)


OPTIONS: Final = _declared()
OPTION_NAMES: Final = tuple([option.name for option in OPTIONS])


def without_unplayed(values: Mapping[str, Any]) -> dict[str, Any]:
    """`values` less the readings that are off, which a release that lacks them would refuse."""
    off = [option.name for option in OPTIONS if option.reading and not values.get(option.name)]
    return {name: value for name, value in values.items() if name not in off}


def checked_option(option: Option, value: Any) -> Any:
    """`value` in its one spelling, or a `BadSetting` that names the option. Not for the board."""
    path = (option.name,)
    if option.type == "switch":
        if not isinstance(value, bool):
            raise fault("not_a_switch", path, value)
        return value
    if option.type == "classes":
        return _banned(value, option.name)
    if option.type == "reach":
        if isinstance(value, str) and value.strip().lower() == "anywhere":
            return "anywhere"
        return number(value, path, option.low, option.high, "not_a_reach")
    return number(value, path, option.low, option.high)


def _banned(value: object, key: str) -> tuple[str, ...]:
    if not isinstance(value, list | tuple | set | frozenset):
        raise fault("not_classes", (key,), value)
    names = set()
    for item in value:
        if not isinstance(item, str):
            raise fault("not_classes", (key,), value)
        name = item.strip().lower()
        if name not in names_of(BOUGHT):
            raise fault("unknown_class", (key,), item, nearest=nearest(name, names_of(BOUGHT)))
        names.add(name)
    if names.issuperset(names_of(LEVEL_2)):
        raise fault("all_banned", (key,))
    return tuple([name for name in CLASSES if name in names])
