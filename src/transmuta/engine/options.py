"""The options of a rules file (section 11), with their limits."""

from typing import Any, Final, NamedTuple

from transmuta.engine.names import CLASSES, COLLECTOR, SACRIFICE
from transmuta.engine.settings import fault, nearest, number


class Option(NamedTuple):
    name: str
    type: str  # "board", "switch", "number", "reach" (a number or "anywhere") or "classes"
    low: int
    high: int
    rule: str


OPTIONS: Final = (
    Option("board", "board", 0, 0, "1.3"),
    Option("middle_springs", "switch", 0, 1, "1.3"),
    Option("regrow", "number", 1, 30, "3.2"),
    Option("first_gate_each", "number", 1, 12, "4.1"),
    Option("second_gate", "number", 1, 36, "4.1"),
    Option("stun", "number", 1, 20, "6.9"),
    Option("stun_top", "number", 1, 20, "6.9"),
    Option("comeback", "number", 1, 99, "8.3"),
    Option("outclass", "switch", 0, 1, "6.2"),
    Option("level_edge", "number", 0, 10, "6.4"),
    Option("protector_self", "switch", 0, 1, "7.3"),
    Option("elite_reach", "reach", 0, 99, "7.6"),
    Option("upgrade_price", "number", 1, 9, "5.2"),
    Option("transmutations", "number", 1, 20, "5.3"),
    Option("collector_capacity", "number", 1, 6, "3.3"),
    Option("warrior_reach", "number", 0, 99, "7.2"),
    Option("protector_range", "number", 0, 99, "7.3"),
    Option("protector_bonus", "number", 1, 10, "7.3"),
    Option("sacrifice_wait", "number", 1, 20, "7.4"),
    Option("sacrifice_rest", "number", 1, 20, "7.4"),
    Option("queen_every", "number", 1, 20, "7.5"),
    Option("angel_range", "number", 0, 99, "7.7"),
    Option("angel_power", "number", 1, 10, "7.7"),
    Option("angel_self", "switch", 0, 1, "7.7"),
    Option("banned", "classes", 0, 0, "11"),
)
OPTION_NAMES: Final = tuple(option.name for option in OPTIONS)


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
        if name not in CLASSES[COLLECTOR:]:
            raise fault("unknown_class", (key,), item, nearest=nearest(name, CLASSES[COLLECTOR:]))
        names.add(name)
    if names.issuperset(CLASSES[COLLECTOR : SACRIFICE + 1]):
        raise fault("all_banned", (key,))
    return tuple(name for name in CLASSES if name in names)
