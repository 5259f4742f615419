"""The order of the action numbers. Changing it takes a new `spaces.VERSION`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import Final

from transmuta.engine.actions import Action
from transmuta.engine.names import SQUARES
from transmuta.engine.notation import parse_action
from transmuta.engine.rules import Rules

# What has a number under any rules. Whatever else some rules need is numbered after it.
USUAL_SQUARES: Final = (
    *(f"{ring}{n}" for ring, size in (("E", 40), ("I", 24), ("F", 8)) for n in range(size)),
    "W",
)
USUAL_PRICES: Final = range(1, 6)
USUAL_POINTS: Final = range(1, 6)

_LEVEL_2: Final = ("collector", "warrior", "protector", "sacrifice")
_CHANGES: Final = (
    *("collector CY", "warrior MY", "protector CM"),
    *("sacrifice CC", "sacrifice MM", "sacrifice YY"),
)


def squares_of(rules: Rules) -> list[str]:
    """The usual squares, and then the others of a larger board."""
    own = [SQUARES[square] for square in rules.board.squares()]
    return list(dict.fromkeys([*USUAL_SQUARES, *own]))


def seats_from(seat: int, players: int) -> list[int]:
    """A seat and those that play after it. In a game of two, the empty seat is last."""
    return [(seat + later) % players if later < players else later for later in range(3)]


@lru_cache(maxsize=48)
def numbered_actions(rules: Rules, players: int, seat: int) -> tuple[Action, ...]:
    pieces = [f"{each + 1}{letter}" for each in seats_from(seat, players) for letter in "abc"]
    points = range(1, max(rules.angel_power, rules.protector_bonus) + 1)
    usual = _notation(pieces, USUAL_SQUARES, USUAL_PRICES, USUAL_POINTS)
    needed = _notation(pieces, squares_of(rules), [rules.upgrade_price], points)
    return tuple(map(parse_action, dict.fromkeys([*usual, *needed])))


def _notation(
    pieces: list[str], squares: Sequence[str], prices: Sequence[int], points: Sequence[int]
) -> Iterator[str]:
    own, rivals = pieces[:3], pieces[3:]
    payments = ["".join(orbs) for n in prices for orbs in combinations_with_replacement("CMY", n)]
    signed = [f"{sign}{size}" for size in points for sign in "+-"]
    groups: list[tuple[Sequence[str], ...]] = [
        (["end"],),
        (["move"], own, squares),
        (["take", "deposit", "harvest"], own, "CMY"),
        (["challenge"], own, rivals),
        (["steal"], "CMY"),
        (["recruit"], _LEVEL_2),
        (["transmute"], own, _CHANGES),
        (["transmute"], own, ["queen", "elite", "angel"], payments),
        (["aura"], own, ["pass"]),
        (["aura"], own, pieces, signed),
    ]
    return (" ".join(words) for group in groups for words in product(*group))
