"""The colours of a board's picture."""

from typing import Final

STONE: Final = "#14151a"
GOLD: Final = "#d9b45b"
ORBS: Final = {"C": "#2fd3ee", "M": "#f24fb4", "Y": "#ffd83a"}
PLAYERS: Final = {1: "#c42f3a", 2: "#2f63d2", 3: "#0f8a67"}

# From cold to hot, and from dark to light, so that it also reads in grey.
HEAT_SCALE: Final = ("#1d2350", "#5b2a7a", "#b3366b", "#ee6a3c", "#fbb63c", "#fdf3b0")


def heat_colour(share: float) -> str:
    """The colour of `share`, from 0 to 1, on `HEAT_SCALE`."""
    place = min(max(share, 0.0), 1.0) * (len(HEAT_SCALE) - 1)
    index = min(int(place), len(HEAT_SCALE) - 2)
    low, high = (bytes.fromhex(colour[1:]) for colour in HEAT_SCALE[index : index + 2])
    mixed = (round(a + (b - a) * (place - index)) for a, b in zip(low, high, strict=True))
    return "#" + bytes(mixed).hex()
