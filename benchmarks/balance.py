"""The presets' balance in the hands of `hard`: python -m benchmarks.balance [RULES ...]

- Whole games between `hard` bots give the seats' wins, the race and the idle turns.
- `hard` picks its own classes, so for the openings `medium` bots committed to each class play in
  every seating. Each hands its seat to `hard` as soon as it has bought that class once.

So that hundreds of games take minutes, `hard` has 100 nodes a turn: it searches its own turn and
its duels, and not the next player's dice. Intervals are Wilson's, at 95%.
"""

import sys
from collections import Counter
from functools import partial
from itertools import permutations

from transmuta import Rules, load_rules
from transmuta.bots.chance import Chance
from transmuta.bots.hard.bot import Hard
from transmuta.bots.ladder import built_in
from transmuta.bots.match import interval
from transmuta.bots.player import Player
from transmuta.engine import play
from transmuta.engine.names import NONE
from transmuta.engine.state import new_state
from transmuta.lab.measure import COLUMNS, SQUARE_COUNT, play_measured
from transmuta.lab.series import MAX_ROUNDS, OPENING_CLASSES, opener
from transmuta.processes import Pool

NODES = 100
GAMES = 3000
OPENING_GAMES = 3600


def hard_bots(players: int) -> list[Player]:
    return [Hard(0, NODES) for _ in range(players)]


def whole_game(rules: Rules, players: int, number: int) -> dict[str, int]:
    state, dice = new_state(rules, players), Chance(f"whole/{number}")
    row = play_measured(state, hard_bots(players), dice, MAX_ROUNDS, [0] * SQUARE_COUNT)
    return dict(zip(COLUMNS, row, strict=True))


def opening_game(rules: Rules, players: int, number: int) -> str | None:
    """The winner's opening class."""
    lineups = list(permutations(OPENING_CLASSES, players))
    kinds = lineups[number % len(lineups)]
    bots = [built_in(opener(kind), f"{number}/{kind}") for kind in kinds]
    state, dice = new_state(rules, players), Chance(f"opening/{number}")
    while state.winner == NONE and state.round() <= MAX_ROUNDS:
        seat = state.to_act
        action = dice.roll() if state.needs_roll() else bots[seat].decide(state)
        play.apply(state, action)
        if action.verb == "transmute" and not isinstance(bots[seat], Hard):
            bots[seat] = Hard(0, NODES)
    return None if state.winner == NONE else kinds[state.winner]


def won_the_race(row: dict[str, int]) -> bool:
    opener = next(n for n in (1, 2, 3) if row[f"gate2_round_{n}"] == row["lethal_round"])
    return row["winner"] == opener


def rate(wins: int, games: int, scale: int, digits: int) -> str:
    value, low, high = (scale * each for each in (wins / games, *interval(wins, games)))
    return f"{value:.{digits}f} ({low:.{digits}f}–{high:.{digits}f})"


def study(rules: Rules, players: int) -> None:
    with Pool() as pool:
        rows = list(pool.map(partial(whole_game, rules, players), range(GAMES), chunk=10))
        won = Counter(pool.map(partial(opening_game, rules, players), range(OPENING_GAMES), 20))
    seats = Counter(row["winner"] for row in rows)
    idle, turns, rounds = (sum(row[k] for row in rows) for k in ("idle_turns", "turns", "rounds"))
    print(f"  {GAMES} games: {rounds / GAMES:.0f} rounds, {seats[0]} unfinished", end=", ")
    print(f"{idle / turns:.1%} of turns idle")
    print("  seats, %:", *(rate(seats[seat + 1], GAMES, 100, 0) for seat in range(players)))
    raced = [row for row in rows if row["lethal_round"]]
    print("  the race's winner, %:", rate(sum(map(won_the_race, raced)), len(raced), 100, 0))
    played = OPENING_GAMES * players // len(OPENING_CLASSES)
    shares = [f"{kind} {rate(won[kind], played, players, 2)}" for kind in OPENING_CLASSES]
    print(f"  openings, in fair shares: {', '.join(shares)}; {won[None]} unfinished", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or ["ascent"]:
        for count in (2, 3):
            print(f"{name}, {count} players")
            study(load_rules(name), count)
