import random
from collections import Counter
from itertools import combinations

import pytest

from transmuta.app.tournaments.lookahead import Past
from transmuta.app.tournaments.pairing import meetings_in, round_robin
from transmuta.app.tournaments.swiss import swiss


def seats_had(tables, entrant, players):
    return [sum(table[seat] == entrant for table in tables) for seat in range(players)]


def spread(counts):
    return max(counts) - min(counts)


def all_tables(rounds):
    for tables in rounds:
        seated = [entrant for table in tables for entrant in table]
        assert len(seated) == len(set(seated))
    return [table for tables in rounds for table in tables]


@pytest.mark.parametrize("entrants", [2, 3, 4, 5, 6, 7, 20, 31, 32])
def test_at_tables_of_two_all_meet_once_in_the_fewest_rounds_with_even_seats(entrants):
    rounds = round_robin(entrants, 2)
    tables = all_tables(rounds)
    assert len(rounds) == entrants - 1 + entrants % 2
    assert sorted(tuple(sorted(table)) for table in tables) == [*combinations(range(entrants), 2)]
    assert all(spread(seats_had(tables, each, 2)) <= 1 for each in range(entrants))


@pytest.mark.parametrize("entrants", [3, 4, 5, 6, 7, 8, 9, 12])
def test_at_tables_of_three_all_meet_and_play_as_many_games_with_seats_in_turn(entrants):
    tables = all_tables(round_robin(entrants, 3))
    assert len(meetings_in(tables)) == entrants * (entrants - 1) // 2
    had = [seats_had(tables, each, 3) for each in range(entrants)]
    assert spread([sum(seats) for seats in had]) == 0
    assert all(spread(seats) <= 2 and min(seats) >= (entrants != 5) for seats in had)


def played_swiss(entrants, players, length, seed, present=lambda entrant, round: True):
    chance, rounds, scores, planned = random.Random(seed), [], [], []
    points, byes = [0] * entrants, [0] * entrants
    for number in range(length):
        there = [each for each in range(entrants) if present(each, number)]
        ranked = sorted(there, key=lambda each: -points[each])
        past = Past(all_tables(rounds), byes, players)
        tables, *planned = swiss(ranked, points, past, length - number, planned)
        rounds.append(tables)
        scores.append([*points])
        for each in set(ranked).difference(*rounds[-1]):
            byes[each] += 1
            points[each] += 1
        for table in rounds[-1]:
            points[chance.choice(table)] += 1
    return rounds, scores, byes


def seats_are_even(tables, entrants, players):
    had = (seats_had(tables, each, players) for each in range(entrants))
    return all(abs(times - sum(seats) / players) <= 1 for seats in had for times in seats)


@pytest.mark.parametrize(
    ("entrants", "players", "length", "runs"),
    [
        (5, 2, 3, 3),
        (5, 2, 5, 10),
        (6, 2, 4, 40),
        (6, 2, 5, 10),
        (8, 2, 3, 3),
        (8, 2, 7, 3),
        (12, 2, 11, 1),
        (21, 2, 5, 3),
        (60, 2, 6, 3),
        (200, 2, 5, 1),
        (9, 3, 4, 3),
        (12, 3, 4, 2),
        (31, 3, 5, 3),
    ],
)
def test_swiss_repeats_no_meeting_and_no_bye_and_evens_the_seats(entrants, players, length, runs):
    for seed in range(runs):
        rounds, _, byes = played_swiss(entrants, players, length, seed)
        assert all(len(tables) == entrants // players for tables in rounds)
        assert max(meetings_in(all_tables(rounds)).values()) == 1
        assert Counter(byes)[1] == sum(byes) == length * (entrants % players)
        assert seats_are_even(all_tables(rounds), entrants, players)


@pytest.mark.parametrize("seed", range(5))
def test_swiss_plans_again_when_one_leaves_and_another_comes(seed):
    def present(entrant, round):
        return {0: round < 1, 6: round >= 2}.get(entrant, True)

    rounds, _, _ = played_swiss(7, 2, 4, seed, present)
    assert [len(tables) for tables in rounds] == [3, 2, 3, 3]
    assert all(present(e, n) for n, tables in enumerate(rounds) for each in tables for e in each)
    assert max(meetings_in(all_tables(rounds)).values()) == 1


@pytest.mark.parametrize("seed", range(5))
def test_sixteen_over_four_rounds_leave_one_unbeaten(seed):
    rounds, scores, _ = played_swiss(16, 2, 4, seed)
    assert [scores[3][each] for each in rounds[3][0]] == [3, 3]


@pytest.mark.parametrize(("entrants", "players"), [(32, 2), (27, 3)])
def test_swiss_seats_equal_scores_together(entrants, players):
    rounds, scores, _ = played_swiss(entrants, players, 3, seed=0)
    assert all(spread([scores[1][each] for each in table]) == 0 for table in rounds[1])


def test_the_lowest_who_has_had_no_bye_gets_it():
    (tables,) = swiss([4, 3, 2, 1, 0], [1, 1, 1, 2, 2], Past([], [1, 0, 0, 0, 0], 2))
    assert sorted(map(sorted, tables)) == [[0, 2], [3, 4]]


def test_whoever_has_had_the_first_seat_less_gets_it():
    (tables,) = swiss([0, 2, 1, 3], [1, 0, 1, 0], Past([[0, 1], [3, 2]], [0] * 4, 2))
    assert tables == [[2, 0], [1, 3]]


def test_more_rounds_than_rivals_repeat_meetings_evenly():
    rounds, _, _ = played_swiss(4, 2, 6, seed=0)
    assert set(meetings_in(all_tables(rounds)).values()) == {2}
