"""The small kit's orbs and markers. Each of its mats has one track, for every wait."""

from collections import Counter
from typing import Final

from transmuta.engine.board import springs_in_play
from transmuta.engine.names import COLOURS
from transmuta.printing.kit import BUNDLE, TRACK, Marker, letters_of, longest_wait, timed_classes
from transmuta.printing.order import Order

# Small orbs of each colour for one player's hands, offering and store.
_SAVED: Final = 3


def highest_on_track(order: Order) -> int:
    """A spring's own turn is counted as it is emptied, so its marker starts one lower."""
    return max(longest_wait(order), order.rules.regrow - 1)


def small_markers_of(order: Order) -> Counter[Marker]:
    """In the order in which they are printed."""
    rules, players = order.rules, order.players
    springs = springs_in_play(rules.board.springs, rules.middle_springs)
    # Recruits only take the places of a player who is out.
    on_board = 2 * players
    markers: Counter[Marker] = Counter()

    for colour in COLOURS:
        each = min(rules.first_gate_each, BUNDLE - 1) + _SAVED + rules.collector_capacity // 3
        on_springs = list(springs.values()).count(colour)
        markers[Marker("orb", f"orbs/{colour}")] = on_springs + players * each
        dear = max(rules.first_gate_each, rules.second_gate // len(COLOURS)) // BUNDLE
        markers[Marker("orb", f"orbs/{colour}", f"×{BUNDLE}")] = players * (1 + dear)
    for square, colour in springs.items():
        markers[Marker("spring", f"orbs/{colour}", square)] = 1
    for player in range(1, players + 1):
        markers[Marker("open", f"emblems/{player}")] = 2
    for letter in letters_of(order):
        holders = players - (letter == "c")
        markers[Marker("away", "signs/down", letter)] = holders
        markers[Marker("timer", "signs/timer", letter)] = holders * bool(timed_classes(order))
    markers[Marker("weakened", "signs/weakened")] = on_board
    for tie in range(1, on_board // 2 + 1):
        markers[Marker("rematch", "signs/tied", str(tie))] = 1
        markers[Marker("tied", "signs/tied", str(tie))] = 1
    markers[Marker("ten", text="+10")] = (on_board + len(springs)) * min(
        2, highest_on_track(order) // TRACK
    )
    return +markers
