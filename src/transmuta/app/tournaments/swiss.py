"""A Swiss round: like scores meet, as far as the rounds after it can still be fair."""

import random
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from typing import Final

from transmuta.app.tournaments.lookahead import (
    FAULTLESS,
    Order,
    Past,
    Plan,
    Seats,
    tables_in,
    unevenness,
    with_seat,
)
from transmuta.app.tournaments.pairing import matched, meetings_in, round_robin, seated
from transmuta.app.tournaments.tournament import Seating

# A table is looked for among this many neighbours in the standings.
_NEIGHBOURS: Final = 24
# What each costs a table. The rest is how far apart in the standings its players are.
_A_REPEAT: Final = 10_000_000
_UNEVEN_SEATS: Final = 100_000
_A_POINT_APART: Final = 1_000
_A_SEAT_AGAIN: Final = 10
# With so many entrants for each rival that one will meet, no round can spoil a later one.
_ROOMY: Final = 6
# The swaps that one search may weigh: for each place in the rounds left, and in all.
_EFFORT: Final = 150
_MOST_EFFORT: Final = 60_000
_SEARCHES: Final = 4


def swiss(
    ranked: Sequence[int],
    points: Sequence[int],
    past: Past,
    left: int = 1,
    planned: Sequence[Sequence[Seating]] = (),
) -> list[list[Seating]]:
    """The next of the `left` rounds; and, where it matters, one way to play those after it.

    Give those back as `planned`, so that a fair way that was once found is never lost.
    """
    players = past.players
    if len(ranked) < players:
        return [seated([[*ranked]], past.tables) if len(ranked) == 2 else []]
    games = left + max(map(sum, past.seats()))
    ahead = left if len(ranked) < _ROOMY * games * (players - 1) else 1
    # A plan can still even out the seats of those who have yet to play one game for each.
    spared = players - 1 if ahead > 1 else 0
    chance, cost = random.Random(len(past.tables)), _costs(ranked, points, past, spared)
    to_rest = sorted(ranked, key=lambda each: (past.byes[each], -ranked.index(each)))
    resting = to_rest[: len(ranked) % players]
    playing = [each for each in ranked if each not in resting]
    wanted = _order(seated(matched(playing, players, cost, _NEIGHBOURS), past.tables), ranked)
    effort = min(_EFFORT * len(ranked) * (ahead + 1), _MOST_EFFORT)

    known = [_order(each, ranked) for each in planned]
    if not past.tables and players == 2:
        known = _circle(wanted, ahead)
    plans = []
    if len(known) == ahead and all(_fits(each, ranked, players) for each in planned):
        plans.append(Plan(past, known, fixed=ahead))
        plans[0].improve(chance, effort)
    for attempt in range(_SEARCHES):
        later = [chance.sample(ranked, len(ranked)) for _ in range(ahead - 1)]
        plans.append(Plan(past, [wanted, *later], fixed=int(attempt == 0)))
        plans[-1].improve(chance, effort)
        if attempt == 0 and plans[-1].faults == FAULTLESS:
            break

    def rating(choice: tuple[Plan, Order]) -> tuple[object, ...]:
        plan, order = choice
        resters = order[len(playing) :]
        apart = sum(map(cost, tables_in(order, players)))
        return plan.faults, {*resters} != {*resting}, apart

    # A plan is as fair in whatever order its rounds are played.
    plan, first = min(((plan, order) for plan in plans for order in plan.rounds), key=rating)
    rounds = [first, *(each for each in plan.rounds if each is not first)]
    return [
        sorted(tables_in(each, players), key=lambda table: min(map(ranked.index, table)))
        for each in rounds
    ]


def _order(tables: Sequence[Seating], everyone: Sequence[int]) -> Order:
    at_tables = [entrant for table in tables for entrant in table]
    return at_tables + [each for each in everyone if each not in at_tables]


def _fits(tables: Sequence[Seating], everyone: Sequence[int], players: int) -> bool:
    """Whether a round that was planned still suits those who are in the tournament."""
    at_tables = {entrant for table in tables for entrant in table}
    return at_tables <= {*everyone} and len(tables) == len(everyone) // players


def _circle(first: Order, length: int) -> list[Order]:
    """A round robin that begins with this round, which no search could be sure to find."""
    places = range(len(first))
    rounds = [_order(each, places) for each in round_robin(len(first), 2)]
    entrant = dict(zip(rounds[0], first, strict=True))
    return [[entrant[each] for each in rounds[at % len(rounds)]] for at in range(length)]


def _costs(
    ranked: Sequence[int], points: Sequence[int], past: Past, spared: int
) -> Callable[[Sequence[int]], int]:
    met, seats = meetings_in(past.tables), past.seats()
    place = {entrant: at for at, entrant in enumerate(ranked)}

    def cost(table: Sequence[int]) -> int:
        return _seating_cost(tuple(seats[each] for each in table), spared) + sum(
            _A_REPEAT * met[frozenset((one, other))]
            + _A_POINT_APART * (points[one] - points[other]) ** 2
            + min(abs(place[one] - place[other]), 9)
            for one, other in combinations(table, 2)
        )

    return cost


@lru_cache(maxsize=4096)
def _seating_cost(table: tuple[Seats, ...], spared: int) -> int:
    """Of the best way to seat those who have had these seats."""
    return min(
        sum(
            _UNEVEN_SEATS * unevenness(with_seat(had, seat)) * (sum(had) >= spared)
            + _A_SEAT_AGAIN * (had[seat] - min(had))
            for had, seat in zip(table, seats, strict=True)
        )
        for seats in permutations(range(len(table[0])), len(table))
    )
