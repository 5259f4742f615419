"""The components that the full kit has for a variant, and how many of each."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from transmuta.engine.board import springs_in_play
from transmuta.engine.names import COLOURS
from transmuta.printing.order import Order
from transmuta.rulebook import rulebook

# A track runs from 0 to 9; a "+10" marker on it adds ten.
TRACK: Final = 10
# A large orb stands for this many.
BUNDLE: Final = 5
# What one player's offering and store are given room for, in orbs of each colour.
_SAVINGS: Final = 20


@dataclass(frozen=True)
class Marker:
    """`kind` names its caption in the catalogue, and `art` its picture."""

    kind: str
    art: str = ""
    text: str = ""


def letters_of(order: Order) -> str:
    """Only a game that begins with three has recruits (8.5)."""
    return "abc" if order.players == 3 else "ab"


@lru_cache(maxsize=8)
def classes_of(order: Order) -> list[str]:
    return [card.key for card in rulebook(order.rules, order.lang).classes]


def timed_classes(order: Order) -> list[str]:
    """Those in play that wait for orbs, which alone fill a store."""
    return [name for name in classes_of(order) if name in ("sacrifice", "queen")]


def longest_wait(order: Order) -> int:
    rules, timed = order.rules, timed_classes(order)
    return max(
        *(rules.stun + 1, rules.stun_top + 1, rules.comeback),
        *((rules.sacrifice_wait, rules.sacrifice_rest) if "sacrifice" in timed else ()),
        *((rules.queen_every,) if "queen" in timed else ()),
    )


def markers_of(order: Order) -> Counter[Marker]:
    """In the order in which they are printed."""
    rules, players = order.rules, order.players
    pieces = players * len(letters_of(order))
    springs = springs_in_play(rules.board.springs, rules.middle_springs)
    markers: Counter[Marker] = Counter()

    for colour in COLOURS:
        on_springs = list(springs.values()).count(colour)
        in_hands = math.ceil(len(letters_of(order)) * rules.collector_capacity / 2)
        # With large orbs, each heap (gate, offering, store) needs only four small ones.
        small = on_springs + players * (3 * (BUNDLE - 1) + in_hands)
        heaped = max(rules.first_gate_each, rules.second_gate) // BUNDLE + _SAVINGS // BUNDLE
        markers[Marker("orb", f"orbs/{colour}")] = small
        markers[Marker("orb", f"orbs/{colour}", f"×{BUNDLE}")] = players * heaped

    for square, colour in springs.items():
        markers[Marker("spring", f"orbs/{colour}", square)] = 1
    for player in range(1, players + 1):
        markers[Marker("open", f"emblems/{player}")] = 3
    markers[Marker("down", "signs/down")] = pieces
    markers[Marker("timer", "signs/timer")] = pieces * bool(timed_classes(order))
    markers[Marker("returns", "signs/home")] = pieces - players
    markers[Marker("changes", "signs/altar")] = pieces
    markers[Marker("weakened", "signs/weakened")] = pieces
    for tie in range(1, pieces // 2 + 1):
        markers[Marker("rematch", "signs/tied", str(tie))] = 1
        markers[Marker("tied", "signs/tied", str(tie))] = 1
    # A piece may challenge again as soon as its owner's next turn, so one player's are enough.
    markers[Marker("challenged", "figures/warrior")] = len(letters_of(order))
    markers[Marker("out", "figures/sacrifice")] = players - 1
    markers[Marker("turn", "signs/winner")] = 1
    markers[Marker("lethal", "figures/sacrifice")] = 1
    # Two for the round, one for the steps and one for each side of a duel.
    markers[Marker("counter", text="•")] = 5

    waits = (rules.stun + 1, rules.stun_top + 1, rules.sacrifice_rest)
    counts = (rules.sacrifice_wait, rules.queen_every)
    on_piece = max(max(waits) // TRACK + max(counts) // TRACK, rules.comeback // TRACK)
    tens = pieces * (on_piece + rules.transmutations // TRACK)
    markers[Marker("ten", text="+10")] = tens + len(springs) * (rules.regrow // TRACK) + 4
    return +markers
