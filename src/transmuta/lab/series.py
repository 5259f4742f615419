"""What to play: a series of seeded games, and the suite of series that a study is made of."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product
from typing import Final

from transmuta.bots.names import is_guest
from transmuta.engine.classes import LEVEL_2, names_of
from transmuta.engine.rules import Rules

MAX_ROUNDS: Final = 200
MAIN: Final = "main"
OPENINGS: Final = "openings"
STYLES: Final = ("medium-bold", "medium-cautious")
RUNGS: Final = (("easy", "random"), ("medium", "easy"))
TOP_RUNG: Final = ("hard", "medium")
OPENING_CLASSES: Final = names_of(LEVEL_2)
# A measure, and the bot that gives something up for it, alone against `medium`.
HANDICAPS: Final = {
    "wasted/early": "medium-latestart",
    "wasted/middle": "medium-midpause",
    "no_level3": "medium-level2",
}
STANDOFFS: Final = "standoffs"
STANDOFF_ROUNDS: Final = 100
# Every number of opening line-ups divides this, so two variants have as many games to pair.
MOST_LINEUPS: Final = 24

Lineup = tuple[str, ...]


@dataclass(frozen=True)
class Series:
    """Game `n` is played by line-up `n`, round and round, with a seed of its own.

    The seed leaves the rules out, so that two variants meet the same dice.
    """

    name: str
    rules: Rules
    lineups: tuple[Lineup, ...]
    games: int
    seed: str
    max_rounds: int = MAX_ROUNDS

    @property
    def players(self) -> int:
        return len(self.lineups[0])

    @cached_property
    def bots(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(bot for lineup in self.lineups for bot in lineup))

    @cached_property
    def key(self) -> str:
        """Equal for series that ask for the same games, however many of them each has."""
        what = [self.name, self.rules.to_dict(), self.lineups, self.seed, self.max_rounds]
        return hashlib.sha256(json.dumps(what).encode()).hexdigest()

    @cached_property
    def has_guests(self) -> bool:
        return any(map(is_guest, self.bots))

    def lineup(self, game: int) -> Lineup:
        return self.lineups[game % len(self.lineups)]

    def seed_of(self, game: int) -> str:
        return f"{self.seed}/{self.name}/{game}"


@dataclass(frozen=True)
class Plan:
    """How to study some rules. A `brief` plan has the main series alone."""

    bots: Lineup
    games: int
    seed: str
    max_rounds: int = MAX_ROUNDS
    brief: bool = False
    hard_games: int = 0

    @property
    def players(self) -> int:
        return len(self.bots)

    def main(self, rules: Rules) -> Series:
        return Series(MAIN, rules, _seatings(self.bots), self.games, self.seed, self.max_rounds)

    def openings(self, rules: Rules, style: str = "") -> list[Series]:
        """Bots committed to each class that isn't banned, in every seating; none if one is left."""
        bots = [opener(kind, style) for kind in OPENING_CLASSES if kind not in rules.banned]
        if len(bots) >= self.players:
            lineups = tuple(permutations(bots, self.players))
        else:
            lineups = tuple(each for each in product(bots, repeat=self.players) if len({*each}) > 1)
        name, games = (f"{OPENINGS}:{style}", self.games // 4) if style else (OPENINGS, self.games)
        return [self._even(name, rules, lineups, games)] if lineups else []

    def styles(self, rules: Rules) -> list[Series]:
        """The main series and the openings again, by bots of other tempers."""
        found = []
        for style in STYLES:
            found.append(self._even(style, rules, ((style,) * self.players,), self.games // 4))
            found += self.openings(rules, style)
        return found

    def ladder(self, rules: Rules) -> list[Series]:
        """Each bot alone against a table of the one below it."""
        rungs = [(rung, self.games // 8) for rung in RUNGS]
        rungs += [(TOP_RUNG, self.hard_games)] if self.hard_games else []
        return [
            self._even(f"ladder:{up}", rules, _seatings((up, *[down] * (self.players - 1))), games)
            for (up, down), games in rungs
        ]

    def handicaps(self, rules: Rules) -> list[Series]:
        """What play is worth: each bot that gives something up, alone against `medium`."""
        rivals = ("medium",) * (self.players - 1)
        return [
            self._even(measure, rules, _seatings((bot, *rivals)), self.games // 2)
            for measure, bot in HANDICAPS.items()
        ]

    def standoffs(self, rules: Rules) -> Series:
        """Bots that refuse every duel that isn't in their favour, so only the rules can end it."""
        lineup, games = ("medium-refusing",) * self.players, max(1, self.games // 4)
        rounds = min(self.max_rounds, STANDOFF_ROUNDS)
        return Series(STANDOFFS, rules, (lineup,), games, self.seed, rounds)

    def suite(self, rules: Rules) -> list[Series]:
        if self.brief:
            return [self.main(rules)]
        fairness = [self.main(rules), *self.openings(rules), *self.styles(rules)]
        return [*fairness, *self.ladder(rules), *self.handicaps(rules), self.standoffs(rules)]

    def _even(self, name: str, rules: Rules, lineups: tuple[Lineup, ...], games: int) -> Series:
        """A series in which every line-up plays equally often."""
        step = MOST_LINEUPS if name.startswith(OPENINGS) else len(lineups)
        games = max(1, -(-games // step)) * step
        return Series(name, rules, lineups, games, self.seed, self.max_rounds)


def opener(kind: str, style: str = "") -> str:
    """The bot that is committed to an opening class."""
    return f"{style or 'medium'}-{kind}"


def _seatings(bots: Lineup) -> tuple[Lineup, ...]:
    return tuple(dict.fromkeys(permutations(bots)))
