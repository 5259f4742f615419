"""The tempers of the planning bot. The lab checks its findings across them."""

from typing import Final, final

from mypy_extensions import i64

from transmuta.engine.classes import COLLECTOR, PROTECTOR, SACRIFICE, WARRIOR
from transmuta.engine.names import NONE

# When a style wastes some turns, wandering about.
NEVER: Final = 0
EARLY: Final = 1
MIDWAY: Final = 2
WASTED_TURNS: Final = 5


@final
class Style:
    def __init__(
        self,
        name: str,
        opening: i64 = NONE,
        top_level: i64 = 3,
        caution: float = 0.0,
        beginner: bool = False,
        wastes: i64 = NEVER,
        refuses: bool = False,
    ) -> None:
        self.name: Final = name
        self.opening: Final = opening  # the class of all its pieces; NONE draws one for each
        self.top_level: Final = top_level  # the highest that it pays for
        self.caution: Final = caution  # the gain, in orbs, that it asks of a duel
        # A beginner transmutes one piece, moves once a turn and overlooks auras.
        self.beginner: Final = beginner
        self.wastes: Final = wastes
        self.refuses: Final = refuses  # every duel that is not in its favour, however long it waits


_TEMPERS: Final = {"": 0.0, "-bold": -0.25, "-cautious": 0.5}
_OPENINGS: Final = {
    "": NONE,
    "-collector": COLLECTOR,
    "-warrior": WARRIOR,
    "-protector": PROTECTOR,
    "-sacrifice": SACRIFICE,
}
_ALL: Final = [
    Style("easy", opening=WARRIOR, beginner=True),
    Style("medium-rush", top_level=1),
    Style("medium-level2", top_level=2),
    Style("medium-latestart", wastes=EARLY),
    Style("medium-midpause", wastes=MIDWAY),
    Style("medium-refusing", refuses=True),
    *[
        Style(f"medium{temper}{name}", opening=opening, caution=caution)
        for temper, caution in _TEMPERS.items()
        for name, opening in _OPENINGS.items()
    ],
]
STYLES: Final = {style.name: style for style in _ALL}
