"""All that is kept of a series' games, in room that doesn't grow with their number."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from typing import Final

import numpy as np

from transmuta.engine.names import SQUARES
from transmuta.lab.measure import COLUMNS, SQUARE_COUNT
from transmuta.lab.samples import Rows, Samples, is_share, samples_of
from transmuta.lab.series import Series
from transmuta.lab.statistics import Estimate, Moments

_NOTED: Final = [
    COLUMNS.index(name) for name in ("winner", "rounds", "winner_deficit", "lead_changes")
]


class Tally:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.games = 0
        self.winners: Counter[int] = Counter()
        self.lengths: Counter[int] = Counter()  # of finished games, in rounds
        self._keys: tuple[str, ...] = ()
        self._moments = Moments(0, 2)
        self._stops = np.zeros(SQUARE_COUNT, np.int64)
        self._first_lasting: dict[int, int] = {}
        self._extremes: dict[str, tuple[int, int]] = {}

    def add(self, start: int, rows: Rows, stops: Rows) -> Samples:
        samples = samples_of(self.series, start, rows)
        if not self.games:
            self._keys, self._moments = samples.keys, Moments(len(samples.keys), 2)
        self._moments.add(samples.values)
        self.games += len(rows)
        self._stops += stops
        for game, (winner, rounds, deficit, changes) in enumerate(rows[:, _NOTED].tolist(), start):
            self.winners[winner] += 1
            if winner:
                self.lengths[rounds] += 1
                self._first_lasting.setdefault(rounds, game)
            scores = (("comeback", deficit), ("contested", changes), ("unfinished", not winner))
            for name, score in scores:
                if score > self._extremes.get(name, (0, 0))[0]:
                    self._extremes[name] = (score, game)
        return samples

    def wins(self) -> list[int]:
        return [self.winners[seat + 1] for seat in range(self.series.players)]

    def estimates(self) -> dict[str, Estimate]:
        """Every measure that some game bears on."""
        found = [self._moments.estimate(at, is_share(key)) for at, key in enumerate(self._keys)]
        return {key: each for key, each in zip(self._keys, found, strict=True) if each}

    def rounds_within(self, share: float) -> int | None:
        """The rounds within which this share of all games end; None if fewer ended."""
        lengths = sorted(self.lengths)
        ended = list(accumulate(self.lengths[rounds] for rounds in lengths))
        at = bisect_left(ended, share * self.games)
        return lengths[at] if at < len(lengths) else None

    def heat(self) -> dict[str, float]:
        """The moves a game that end on each square."""
        squares = self.series.rules.board.squares()
        return {SQUARES[square]: int(self._stops[square]) / self.games for square in squares}

    def examples(self) -> dict[str, int]:
        """The numbers of a typical game and of the extreme ones."""
        lengths = {
            "typical": self.rounds_within(0.5),
            "shortest": min(self.lengths, default=None),
            "longest": max(self.lengths, default=None),
        }
        found = {name: self._first_lasting[rounds] for name, rounds in lengths.items() if rounds}
        return found | {name: game for name, (_, game) in sorted(self._extremes.items())}
