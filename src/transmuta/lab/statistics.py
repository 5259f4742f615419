"""Intervals and tests for ratios, from sums that take the same room for any number of games."""

import math
from collections.abc import Mapping
from typing import Final, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import special

from transmuta.bots.match import interval

LEVEL: Final = 0.05
# Below this many games that bear on a measure, a test of it isn't trusted.
FEWEST_GAMES: Final = 30
_Z: Final = float(special.ndtri(1 - LEVEL / 2))

Key = TypeVar("Key")
Floats = NDArray[np.float64]


class Estimate(NamedTuple):
    """A value, its 95% interval and the games that bear on it."""

    value: float
    low: float
    high: float
    games: int

    def reach(self) -> float:
        return (self.high - self.low) / 2


class Difference(NamedTuple):
    """B less A, its 95% interval, and the p-value of there being none."""

    value: float
    low: float
    high: float
    p: float

    def reach(self) -> float:
        return (self.high - self.low) / 2


class Moments:
    """For each measure, the sums and the sums of products of some values from every game.

    The values are a numerator and a denominator; or two such pairs, for games on one seed.
    """

    def __init__(self, measures: int, width: int) -> None:
        self.games = 0
        self.sums = np.zeros((measures, width))
        self.products = np.zeros((measures, width, width))
        self.bearing = np.zeros((measures, width), np.int64)
        self.yes_or_no = np.ones(measures, np.bool_)

    def add(self, values: Floats) -> None:
        """`values` is indexed by measure, then by kind of value, then by game."""
        self.games += values.shape[2]
        self.sums += values.sum(axis=2)
        self.products += (values[:, :, None] * values[:, None]).sum(axis=3)
        self.bearing += (values > 0).sum(axis=2)
        self.yes_or_no &= np.isin(values[:, ::2], (0, 1)).all(axis=(1, 2))
        self.yes_or_no &= (values[:, 1::2] == 1).all(axis=(1, 2))

    def estimate(self, at: int, share: bool) -> Estimate | None:
        """None if no game bears on it. A share has Wilson's interval, and a mean Student's."""
        numerator, denominator = self.sums[at].tolist()
        games = int(self.bearing[at, 1])
        if games == 0 or (games == 1 and not share):
            return None
        value = numerator / denominator
        variance = self._variance(at, np.array([1, -value]) / denominator)
        if not share:
            error = math.sqrt(variance * games / (games - 1))
            reach = _student(games) * error
            return Estimate(value, max(0.0, value - reach), value + reach, games)
        # As many independent trials as would give this variance (Kish's effective size).
        spread = value * (1 - value)
        trials = spread / variance if variance > 1e-18 and spread > 0 else games
        if games < FEWEST_GAMES:
            trials = min(trials, games)
        low, high = interval(value * trials, trials)
        return Estimate(value, min(low, value), max(high, value), games)

    def difference(self, at: int) -> Difference | None:
        """The second ratio less the first, paired by game. None if either has too few games."""
        top_a, under_a, top_b, under_b = self.sums[at].tolist()
        games = int(self.bearing[at, 1::2].min())
        if games < 2:
            return None
        a, b = top_a / under_a, top_b / under_b
        weights = np.array([-1 / under_a, a / under_a, 1 / under_b, -b / under_b])
        error = math.sqrt(self._variance(at, weights) * games / (games - 1))
        if self.yes_or_no[at]:
            both = self.products[at, 0, 2]
            return _mcnemar(round(top_a - both), round(top_b - both), games)
        reach = _student(games) * error
        if games < FEWEST_GAMES or abs(b - a) < 1e-12:
            p = 1.0
        else:
            p = float(2 * special.stdtr(games - 1, -abs(b - a) / error)) if error else 0.0
        return Difference(b - a, b - a - reach, b - a + reach, p)

    def _variance(self, at: int, weights: Floats) -> float:
        """Of a weighted sum whose mean is zero: the delta method."""
        return max(0.0, float((self.products[at] * np.outer(weights, weights)).sum()))


def _student(games: int) -> float:
    return float(special.stdtrit(games - 1, 1 - LEVEL / 2))


def _mcnemar(only_a: int, only_b: int, games: int) -> Difference:
    """The exact test of paired outcomes, with the interval of Bonett and Price."""
    p = min(1.0, float(2 * special.bdtr(min(only_a, only_b), only_a + only_b, 0.5)))
    a, b = (only_a + 1) / (games + 2), (only_b + 1) / (games + 2)
    error = math.sqrt((a + b - (b - a) ** 2) / (games + 2))
    reach = _Z * error
    low, high = max(-1.0, b - a - reach), min(1.0, b - a + reach)
    return Difference((only_b - only_a) / games, low, high, p)


def holm(p_values: Mapping[Key, float]) -> dict[Key, float]:
    """The p-values corrected for their number."""
    corrected, floor = {}, 0.0
    for rank, key in enumerate(sorted(p_values, key=p_values.__getitem__)):
        floor = corrected[key] = min(1.0, max(floor, (len(p_values) - rank) * p_values[key]))
    return corrected


def p_of_gap(gap: float, reach: float) -> float:
    """The chance of so large a gap, if its 95% interval reaches this far to each side."""
    return float(2 * special.ndtr(-abs(gap) * _Z / reach)) if reach else float(gap == 0)


def p_of_even(counts: list[int]) -> float:
    """Pearson's test that every count is equally likely."""
    mean = sum(counts) / len(counts)
    if mean < 5:
        return 1.0
    return float(special.chdtrc(len(counts) - 1, sum((n - mean) ** 2 for n in counts) / mean))
