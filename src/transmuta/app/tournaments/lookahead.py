"""The rounds that are left, arranged to repeat no meeting and no bye, and to even out the seats.

This is the social golfer problem, so it is a local search: an entrant who is badly placed swaps
with whoever helps most. A round is an order of the entrants: table by table, and then who rests.
"""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import Final, NamedTuple

from transmuta.app.tournaments.tournament import Seating

Order = list[int]
# How often an entrant has had each seat.
Seats = tuple[int, ...]

# For so many steps, the same two are not swapped back.
_TABOO: Final = 8
# How often a swap is taken though it does harm, to get out of a dead end.
_BOLDNESS: Final = 0.03


class Faults(NamedTuple):
    """The worst kind first."""

    meetings: int
    byes: int
    seats: int


FAULTLESS: Final = Faults(0, 0, 0)


class Past(NamedTuple):
    """The tables so far, and each entrant's byes."""

    tables: Sequence[Seating]
    byes: Sequence[int]
    players: int

    def seats(self) -> list[Seats]:
        had = [[0] * self.players for _ in self.byes]
        for table in self.tables:
            for seat, entrant in enumerate(table):
                had[entrant][seat] += 1
        return [*map(tuple, had)]


@lru_cache(maxsize=4096)
def unevenness(seats: Seats) -> int:
    """0 if each seat was had within one time of its even share."""
    return sum(max(0, abs(len(seats) * each - sum(seats)) - len(seats)) for each in seats)


@lru_cache(maxsize=4096)
def with_seat(seats: Seats, seat: int, times: int = 1) -> Seats:
    return tuple(each + times * (at == seat) for at, each in enumerate(seats))


def tables_in(order: Order, players: int) -> list[Seating]:
    return [order[at : at + players] for at in range(0, len(order) - players + 1, players)]


class Plan:
    """The rounds to come. The first `fixed` of them keep their tables, though not their seats."""

    def __init__(self, past: Past, rounds: Sequence[Order], fixed: int) -> None:
        self.rounds = [[*each] for each in rounds]
        self._fixed, self._players = fixed, past.players
        size = len(rounds[0])
        self._playing = size - size % past.players
        coming = [table for each in rounds for table in tables_in(each, past.players)]
        byes = [*past.byes]
        for entrant in (entrant for each in rounds for entrant in each[self._playing :]):
            byes[entrant] += 1
        self._byes, self._most_byes = byes, -(-sum(byes[each] for each in rounds[0]) // size)
        self._seats = Past([*past.tables, *coming], byes, past.players).seats()
        self._met = [[0] * len(byes) for _ in byes]
        repeats = 0
        for number, table in enumerate([*past.tables, *coming]):
            for one, other in permutations(table, 2):
                repeats += self._met[one][other] * (number >= len(past.tables) and one < other)
                self._met[one][other] += 1
        self.faults = Faults(
            repeats,
            sum(self._spare_byes(byes[each]) for each in rounds[0]),
            sum(unevenness(self._seats[each]) for each in rounds[0]),
        )

    def improve(self, chance: random.Random, effort: int) -> None:
        """Ends as the best plan that it met, having weighed about `effort` swaps at most."""
        best, undo = self.faults, list[tuple[Order, int, int]]()
        size, recent = len(self.rounds[0]), list[set[int]]()
        while effort > 0 and best != FAULTLESS:
            effort -= 1
            number, at = divmod(chance.randrange(len(self.rounds) * size), size)
            order = self.rounds[number]
            if not self._is_ill_placed(order, at):
                continue
            others = self._beside(at) if number < self._fixed else range(size)
            swaps = [
                (_weight(self._change(order, at, to)), chance.random(), to)
                for to in others
                if to != at and {-1 - number, order[at], order[to]} not in recent
            ]
            effort -= len(others)
            if swaps and (min(swaps)[0] <= 0 or chance.random() < _BOLDNESS):
                to = min(swaps)[2]
                undo.append((order, at, to))
                self._swap(order, at, to)
                if self.faults < best:
                    best, undo = self.faults, []
            else:
                to = at
            recent = [*recent[1 - _TABOO :], {-1 - number, order[at], order[to]}]
        for swap in reversed(undo):
            self._swap(*swap)

    def _beside(self, at: int) -> Sequence[int]:
        """The other places at the same table."""
        first = at - at % self._players
        table = range(first, first + self._players) if at < self._playing else ()
        return [each for each in table if each != at]

    def _seat(self, at: int) -> int:
        return at % self._players if at < self._playing else -1

    def _spare_byes(self, byes: int) -> int:
        return max(0, byes - self._most_byes)

    def _is_ill_placed(self, order: Order, at: int) -> bool:
        entrant = order[at]
        return (
            unevenness(self._seats[entrant]) > 0
            or (at >= self._playing and self._byes[entrant] > self._most_byes)
            or any(self._met[entrant][order[other]] > 1 for other in self._beside(at))
        )

    def _change(self, order: Order, one: int, other: int) -> tuple[int, int, int]:
        """What swapping those in two places would add to each kind of fault."""
        meetings = byes = seats = 0
        for at, to in ((one, other), (other, one)):
            entrant, left, taken = order[at], self._seat(at), self._seat(to)
            if at // self._players != to // self._players:
                met = self._met[entrant]
                meetings += sum([met[order[each]] for each in self._beside(to)])
                meetings -= sum([met[order[each]] - 1 for each in self._beside(at)])
            if left != taken:
                had, rested = self._seats[entrant], self._byes[entrant]
                seats += unevenness(with_seat(with_seat(had, left, -1), taken)) - unevenness(had)
                byes += self._spare_byes(rested + (taken < 0) - (left < 0))
                byes -= self._spare_byes(rested)
        return meetings, byes, seats

    def _swap(self, order: Order, one: int, other: int) -> None:
        change = self._change(order, one, other)
        self.faults = Faults(*(a + b for a, b in zip(self.faults, change, strict=True)))
        self._count(order, one, other, -1)
        order[one], order[other] = order[other], order[one]
        self._count(order, one, other, 1)

    def _count(self, order: Order, one: int, other: int, times: int) -> None:
        for at in (one, other):
            entrant = order[at]
            self._seats[entrant] = with_seat(self._seats[entrant], self._seat(at), times)
            self._byes[entrant] += times * (at >= self._playing)
            for rival in map(order.__getitem__, self._beside(at)):
                self._met[entrant][rival] += times
                self._met[rival][entrant] += times


def _weight(change: tuple[int, int, int]) -> int:
    """Near enough to each other that the search can pass through one fault to mend another."""
    meetings, byes, seats = change
    return 6 * (meetings + byes) + seats
