"""Tables at the least cost, their seats, and the rounds of a round robin."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, count, permutations
from typing import Final

from transmuta.app.tournaments.tournament import Seating

Meetings = Counter[frozenset[int]]

_A_REPEAT: Final = 100_000
_TRIES: Final = 12


def meetings_in(seatings: Iterable[Seating]) -> Meetings:
    return Counter(frozenset(pair) for seating in seatings for pair in combinations(seating, 2))


def round_robin(entrants: int, players: int) -> list[list[Seating]]:
    """Everyone meets everyone, and all play as many games. Whoever is at no table has a bye."""
    return _circle(entrants) if players == 2 else _threes(entrants)


def _circle(entrants: int) -> list[list[Seating]]:
    size = entrants + entrants % 2
    rounds = []
    for shift in range(size - 1):
        ring = [size - 1, *((shift + place) % (size - 1) for place in range(size - 1))]
        pairs = (sorted((ring[at], ring[-1 - at])) for at in range(size // 2))
        # By this parity, each has the first seat in half of their games.
        rounds.append([[a, b] if (a + b) % 2 else [b, a] for a, b in pairs if b < entrants])
    return rounds


def _threes(entrants: int) -> list[list[Seating]]:
    if entrants == 3:
        return [[[0, 1, 2]], [[1, 2, 0]], [[2, 0, 1]]]
    chance, rounds, resting = random.Random(entrants), list[list[Seating]](), entrants % 3
    for number in count():
        earlier = [table for each in rounds for table in each]
        met = meetings_in(earlier)
        if len(met) == entrants * (entrants - 1) // 2 and number * resting % entrants == 0:
            break
        playing = [(number * resting + place) % entrants for place in range(resting, entrants)]

        def cost(table: Sequence[int], met: Meetings = met) -> int:
            times = [met[frozenset(pair)] for pair in combinations(table, 2)]
            return sum(_A_REPEAT + each for each in times if each)

        tries = [
            matched(chance.sample(playing, len(playing)), 3, cost, entrants) for _ in range(_TRIES)
        ]
        best = min(tries, key=lambda tables: sum(map(cost, tables)))
        rounds.append(seated(best, earlier))
    return rounds


def matched(
    order: Sequence[int], players: int, cost: Callable[[Sequence[int]], int], reach: int
) -> list[Seating]:
    """Pairs within `reach` in the order, at the least cost. For threes, a third joins each."""
    place = {entrant: at for at, entrant in enumerate(order)}
    thirds = order[2::3] if players == 3 else []
    groups: list[tuple[int, ...]] = [(entrant,) for entrant in order if entrant not in thirds]

    def joined(
        candidates: Iterable[tuple[tuple[int, ...], tuple[int, ...]]],
    ) -> list[tuple[int, ...]]:
        import networkx

        graph = networkx.Graph()
        for one, other in candidates:
            if min(abs(place[a] - place[b]) for a in one for b in other) <= reach:
                graph.add_edge(one, other, weight=cost(one + other))
        return sorted(tuple(sorted(a + b)) for a, b in networkx.min_weight_matching(graph))

    groups = joined(combinations(groups, 2))
    if thirds:
        groups = joined((pair, (third,)) for pair in groups for third in thirds)
    if len(groups) * players < len(order):
        return matched(order, players, cost, len(order))
    return sorted(
        ([*group] for group in groups), key=lambda table: min(map(place.__getitem__, table))
    )


def seated(tables: Iterable[Seating], earlier: Sequence[Seating]) -> list[Seating]:
    """Each table in the order that best evens out the seats that its players have had."""
    had = Counter((entrant, seat) for seating in earlier for seat, entrant in enumerate(seating))
    last = {entrant: seat for seating in earlier for seat, entrant in enumerate(seating)}

    def sameness(order: tuple[int, ...]) -> tuple[int, int]:
        seats = list(enumerate(order))
        return sum(had[each, seat] for seat, each in seats), sum(
            last.get(each) == seat for seat, each in seats
        )

    return [[*min(permutations(table), key=sameness)] for table in tables]
