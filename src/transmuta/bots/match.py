"""Seeded games between bots, and matches of them."""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from statistics import NormalDist

from transmuta.bots.chance import Chance, SeatDice
from transmuta.bots.guests import play_guest, seated
from transmuta.bots.names import is_guest, is_hard
from transmuta.bots.player import Player
from transmuta.bots.timing import Timed
from transmuta.engine.rules import Rules
from transmuta.files.records import LONGEST_NAME, write_record
from transmuta.game import Game, actions_of, state_of
from transmuta.processes import Pool


def play_game(
    rules: Rules,
    names: Sequence[str],
    seed: object,
    max_rounds: int,
    duplicate: bool = False,
    time_limit: float | None = None,
) -> Game:
    """One game, with the bots by seat, to its end or to the end of round `max_rounds`.

    A user's bot has `time_limit` seconds for each decision.
    """
    game = Game(len(names), rules)
    bots = [seated(name, seed, player) for player, name in enumerate(names, 1)]
    dice, seat_dice = Chance(f"{seed}/dice"), SeatDice(f"{seed}/dice")
    while (player := game.to_act) is not None and game.round <= max_rounds:
        bot = bots[player - 1]
        if game.needs_roll:
            game.play(seat_dice.roll(state_of(game)) if duplicate else dice.roll())
        elif isinstance(bot, Player):
            game.play(bot.choose(game))
        else:
            guest = bot if time_limit is None else Timed(bot, time_limit)
            play_guest(game, guest, names[player - 1], player)
    return game


def record_with_bots(game: Game, names: Sequence[str]) -> str:
    """The record of a game that `play_game` played, with each seat marked as its bot's."""
    marks = [f"bot:{name}"[:LONGEST_NAME] for name in names]
    return write_record(game.players, game.rules, actions_of(game), names=marks)


@dataclass(frozen=True)
class Outcome:
    """`entrant` is the winner's place in the list of bots, and `player` its seat; or None.

    `table` has the places of those who played, and `deal` is the same for games that share dice.
    `seating` has their names by seat.
    """

    table: tuple[int, ...]
    deal: int
    entrant: int | None
    player: int | None
    rounds: int
    seating: tuple[str, ...] = ()
    record: str = ""


@dataclass(frozen=True)
class Match:
    rules: Rules
    names: tuple[str, ...]
    seed: int
    max_rounds: int
    players: int
    duplicate: bool = False
    time_limit: float | None = None
    keeps_records: bool = False

    @cached_property
    def tables(self) -> list[tuple[int, ...]]:
        return list(combinations(range(len(self.names)), self.players))

    def play(self, number: int) -> Outcome:
        """Each table in turn plays a game for each seat, every bot moving one seat on each time."""
        size, deal = self.players, number // self.players
        table = self.tables[deal % len(self.tables)]
        entrants = [table[(seat - number) % size] for seat in range(size)]
        names = tuple(self.names[entrant] for entrant in entrants)
        deal = deal if self.duplicate else number
        seed = f"{self.seed}/{deal}"
        game = play_game(self.rules, names, seed, self.max_rounds, self.duplicate, self.time_limit)
        entrant = None if game.winner is None else entrants[game.winner - 1]
        rounds = min(game.round, self.max_rounds)
        record = record_with_bots(game, names) if self.keeps_records else ""
        return Outcome(table, deal, entrant, game.winner, rounds, names, record)

    def outcomes(self, games: int, workers: int = 1) -> Generator[Outcome, None, None]:
        """In the order of the games, and the same for any number of workers."""
        if workers == 1:
            yield from map(self.play, range(games))
            return
        slow = any(is_guest(name) or is_hard(name) for name in self.names)
        chunk = 1 if slow else max(1, min(50, games // (workers * 20)))
        with Pool(workers) as pool:
            yield from pool.map(self.play, range(games), chunk)


def interval(wins: float, games: float) -> tuple[float, float]:
    """Wilson's 95% interval. Matches need no extra, so this doesn't come from SciPy."""
    if games == 0:
        return 0.0, 1.0
    z, share = NormalDist().inv_cdf(0.975), wins / games
    centre = wins + z * z / 2
    spread = z * math.sqrt(wins * (1 - share) + z * z / 4)
    low, high = ((centre + side * spread) / (games + z * z) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)
