"""The tempers of the planning bot. The lab checks its findings across them."""

from typing import Final, final

from mypy_extensions import i64

from transmuta.engine.names import COLLECTOR, NONE, PROTECTOR, SACRIFICE, WARRIOR


@final
class Style:
    def __init__(
        self,
        name: str,
        opening: i64 = NONE,
        transmutes: bool = True,
        caution: float = 0.0,
        beginner: bool = False,
    ) -> None:
        self.name: Final = name
        self.opening: Final = opening  # the class of all its pieces; NONE draws one for each
        self.transmutes: Final = transmutes
        self.caution: Final = caution  # the gain, in orbs, that it asks of a duel
        # A beginner transmutes one piece, moves once a turn and overlooks auras.
        self.beginner: Final = beginner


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
    Style("medium-rush", transmutes=False),
    *[
        Style(f"medium{temper}{name}", opening=opening, caution=caution)
        for temper, caution in _TEMPERS.items()
        for name, opening in _OPENINGS.items()
    ],
]
STYLES: Final = {style.name: style for style in _ALL}
