"""The skeleton of the rules: which passages make up each rule, and whose word each one is.

A passage's text is the message `rules.text.NAME`.
"""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal, NamedTuple

from transmuta.engine.classes import CLASSES, DEFINITIONS
from transmuta.engine.names import RING
from transmuta.engine.options import OPTIONS
from transmuta.engine.rules import Rules

Source = Literal["book", "ruling", "variant"]


class Part(NamedTuple):
    """A passage, which is left out of rules for which `when` is false.

    A ruling has the `options` that decide it otherwise; with none, it is fixed.
    """

    source: Source
    name: str
    when: Callable[[Rules], object] | None
    options: tuple[str, ...] = ()


def book(name: str, when: Callable[[Rules], object] | None = None) -> Part:
    return Part("book", name, when)


def ruling(name: str, when: Callable[[Rules], object] | None = None, option: str = "") -> Part:
    return Part("ruling", name, when, (option,) if option else ())


def either(make: Callable[..., Part], option: str, yes: str, no: str | None = None) -> list[Part]:
    """One passage for when `option` is on or above zero, and perhaps another for when it isn't."""
    parts = [make(yes, lambda rules: getattr(rules, option))]
    if no is not None:
        parts.append(make(no, lambda rules: not getattr(rules, option)))
    return [part._replace(options=(option,)) for part in parts]


def _inner_springs(rules: Rules) -> bool:
    return any(square >= RING for square in rules.spring_squares)


def _at_corners(rules: Rules) -> bool:
    board = rules.board
    sides = [size // board.sides for size in board.ring_sizes]
    return all(square % RING % sides[square // RING] == 0 for square in rules.spring_squares)


_BOOK: Final[dict[str, list[Part]]] = {
    "1.1": [book("rings"), ruling("centre")],
    "1.2": [ruling("shape", option="board"), ruling("names", option="board")],
    "1.3": [
        ruling("outer_springs", option="board"),
        ruling("middle_springs", _inner_springs, "middle_springs"),
        ruling("no_middle_springs", lambda rules: not _inner_springs(rules), "middle_springs"),
        ruling("places", option="board"),
    ],
    "1.4": [ruling("sharing")],
    "1.5": [ruling("distance")],
    "2.1": [book("players"), ruling("home")],
    "2.2": [ruling("active")],
    "2.3": [ruling("counting"), ruling("timers"), ruling("turn_roll")],
    "2.4": [book("steps"), ruling("moves")],
    "2.5": [ruling("any_order")],
    "2.6": [book("ending"), ruling("ending_early")],
    "3.1": [
        book("corners", _at_corners),
        Part("variant", "elsewhere", lambda rules: not _at_corners(rules)),
        ruling("first_orbs"),
    ],
    "3.2": [book("regrow"), ruling("regrow_count")],
    "3.3": [book("carrying"), ruling("taking")],
    "3.4": [book("no_putting_back"), ruling("no_passing")],
    "3.5": [ruling("returning")],
    "3.6": [ruling("store")],
    "4.1": [book("first_gate"), book("second_gate")],
    "4.2": [ruling("paying"), *either(ruling, "shared_gates", "open_to_all", "open_gate")],
    "4.3": [ruling("left_open")],
    "4.4": [book("third_gate"), ruling("third_gate_free")],
    "4.5": [book("winning")],
    "5.1": [ruling("offering")],
    "5.2": [book("transmuting"), ruling("offering_pays"), *either(ruling, "banned", "banned")],
    "5.3": [book("transmutations"), ruling("class_change")],
    "6.1": [book("challenging"), ruling("reach")],
    "6.2": [
        *either(book, "outclass", "outclass", "no_outclass"),
        ruling("meeting", lambda rules: rules.outclass, "outclass_on_meeting"),
    ],
    "6.3": [book("priority"), ruling("duel_dice")],
    "6.4": either(ruling, "level_edge", "level_edge", "no_level_edge"),
    "6.5": [
        ruling("auras"),
        ruling("aura_range", lambda rules: not rules.auras_pass_gates, "auras_pass_gates"),
    ],
    "6.6": [book("higher_total")],
    "6.7": [book("tie"), ruling("rematch")],
    "6.8": [book("spoils"), ruling("stealing")],
    "6.9": [book("down"), ruling("down_count")],
    "6.10": [book("demoted"), ruling("weakened")],
    "7.1": [book("collector")],
    "7.2": [book("warrior")],
    "7.3": [
        book("protector"),
        *either(ruling, "protector_self", "protector_self", "no_protector_self"),
    ],
    "7.4": [book("sacrifice"), ruling("sacrifice_count")],
    "7.5": [book("queen"), ruling("harvest")],
    "7.6": [
        book("elite_anywhere", lambda rules: rules.elite_reach == "anywhere"),
        book("elite_reach", lambda rules: rules.elite_reach != "anywhere"),
    ],
    "7.7": [book("angel"), *either(ruling, "angel_self", "angel_targets", "no_angel_self")],
    "8.1": [book("lethal"), ruling("lethal_gates")],
    "8.2": [book("removed"), ruling("removed_orbs")],
    "8.3": [book("comeback"), ruling("comeback_home")],
    "8.4": [book("out"), ruling("out_turns")],
    "8.5": [book("recruits"), ruling("recruit_choice")],
    "9.1": [ruling("resigning"), ruling("after_resigning")],
    "9.2": [ruling("no_draw")],
    "10": [ruling("notation")],
    "11": [ruling("options")],
}

# Each of these options is a rule of its own, in the rules that play it.
ADDED: Final = [option for option in OPTIONS if option.variant or option.reading]
_VARIANTS: Final = {
    option.rule: either(partial(Part, "variant"), option.name, option.name) for option in ADDED
}
OUTLINE: Final = dict(
    sorted((_BOOK | _VARIANTS).items(), key=lambda rule: [int(n) for n in rule[0].split(".")])
)

# The rules that are void without a class: its own, and any added one that its ability names.
CLASS_RULES: Final = {f"7.{n}": name for n, name in enumerate(CLASSES[1:], 1)} | {
    option.rule: each.name
    for each in reversed(DEFINITIONS)
    for option in ADDED
    if option.name in each.ability
}

# Sections that serve those who write records and rules files, not those who play.
REFERENCE: Final = ("10", "11")

ART: Final = {
    "1.3": ("board",),
    "2.1": ("figures/bearer",),
    "3.1": ("orbs/C", "orbs/M", "orbs/Y"),
    "3.2": ("signs/spring",),
    "4.1": ("signs/gate",),
    "4.5": ("signs/winner",),
    "5.1": ("signs/altar",),
    "6.7": ("signs/tied",),
    "6.9": ("signs/down",),
    "6.10": ("signs/weakened",),
    "7.1": ("figures/collector",),
    "7.2": ("figures/warrior",),
    "7.3": ("figures/protector",),
    "7.4": ("figures/sacrifice",),
    "7.5": ("figures/queen",),
    "7.6": ("figures/elite",),
    "7.7": ("figures/angel",),
    "8.3": ("signs/timer",),
}
