"""The numbers that stand for colours, classes, pieces and squares, and their names."""

from typing import Final

from mypy_extensions import i64

NONE: Final = -1

COLOURS: Final = ("C", "M", "Y")
CYAN: Final = 0
MAGENTA: Final = 1
YELLOW: Final = 2

CLASSES: Final = (
    "bearer",
    "collector",
    "warrior",
    "protector",
    "sacrifice",
    "queen",
    "elite",
    "angel",
)
BEARER: Final = 0
COLLECTOR: Final = 1
WARRIOR: Final = 2
PROTECTOR: Final = 3
SACRIFICE: Final = 4
QUEEN: Final = 5
ELITE: Final = 6
ANGEL: Final = 7
# A level 3 class is the class that it grows from, plus this.
UPGRADE: Final = 4

PIECES_EACH: Final = 3
PIECES: Final = ("1a", "1b", "1c", "2a", "2b", "2c", "3a", "3b", "3c")

# A square is ring * RING + index on every board, so that one action object serves them all.
RING: Final = 80
RINGS: Final = ("E", "I", "F")
CENTRE: Final = 240
SQUARES: Final = (*[f"{ring}{index}" for ring in RINGS for index in range(RING)], "W")
SQUARE_NUMBERS: Final = {name: number for number, name in enumerate(SQUARES)}

MOST_STEPS: Final = 12


def level_of(kind: i64) -> i64:
    if kind == BEARER:
        return 1
    return 2 if kind <= SACRIFICE else 3
