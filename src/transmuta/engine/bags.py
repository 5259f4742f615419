"""A bag is some orbs, packed in one number so that a state copies with no lists.

Bags add and subtract as numbers do, and the empty bag is 0.
"""

from typing import Final

from mypy_extensions import i64

from transmuta.engine.names import CYAN, MAGENTA, YELLOW
from transmuta.engine.shapes import Orbs

_BITS: Final = 20
_MASK: Final = (1 << 20) - 1


def one(colour: i64) -> i64:
    return 1 << (_BITS * colour)


def count(bag: i64, colour: i64) -> i64:
    return (bag >> (_BITS * colour)) & _MASK


def size(bag: i64) -> i64:
    return count(bag, CYAN) + count(bag, MAGENTA) + count(bag, YELLOW)


def of(cyan: i64, magenta: i64, yellow: i64) -> i64:
    return cyan * one(CYAN) + magenta * one(MAGENTA) + yellow * one(YELLOW)


def covers(bag: i64, price: i64) -> bool:
    return (
        count(bag, CYAN) >= count(price, CYAN)
        and count(bag, MAGENTA) >= count(price, MAGENTA)
        and count(bag, YELLOW) >= count(price, YELLOW)
    )


def lacking(bag: i64, price: i64) -> i64:
    """What `bag` still needs to cover `price`."""
    missing: i64 = 0
    for colour in range(i64(3)):
        short = count(price, colour) - count(bag, colour)
        if short > 0:
            missing += short * one(colour)
    return missing


def selections(bag: i64, orbs: i64) -> list[int]:
    """Every bag of so many orbs from `bag`, in the order of their notation."""
    found: list[int] = []
    for cyan in range(min(orbs, count(bag, CYAN)), -1, -1):
        for magenta in range(min(orbs - cyan, count(bag, MAGENTA)), -1, -1):
            if orbs - cyan - magenta <= count(bag, YELLOW):
                found.append(of(cyan, magenta, orbs - cyan - magenta))
    return found


def letters(bag: i64) -> str:
    return "C" * count(bag, CYAN) + "M" * count(bag, MAGENTA) + "Y" * count(bag, YELLOW)


def from_letters(text: str) -> i64:
    return of(text.count("C"), text.count("M"), text.count("Y"))


def by_colour(bag: i64) -> Orbs:
    return {"C": count(bag, CYAN), "M": count(bag, MAGENTA), "Y": count(bag, YELLOW)}
