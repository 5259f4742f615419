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


STYLES: Final = {
    style.name: style
    for style in (
        Style("easy", opening=WARRIOR, beginner=True),
        Style("medium"),
        Style("medium-rush", transmutes=False),
        Style("medium-collector", opening=COLLECTOR),
        Style("medium-warrior", opening=WARRIOR),
        Style("medium-protector", opening=PROTECTOR),
        Style("medium-sacrifice", opening=SACRIFICE),
        Style("medium-bold", caution=-0.25),
        Style("medium-cautious", caution=0.5),
    )
}
