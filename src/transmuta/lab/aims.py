"""What `lab tune` aims at, and how far some rules are from it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from transmuta.engine.checks import suggestion
from transmuta.engine.options import OPTIONS
from transmuta.engine.rules import Rules
from transmuta.lab.errors import BadStudy
from transmuta.lab.run import SEAT_GAP, STRONGEST, WEAKEST
from transmuta.lab.statistics import Estimate

# None is off. `seats` is in points, the openings in fair shares, and `change` is a weight.
# The rest, but for `minutes`, are in per cent.
DEFAULTS: Final[Mapping[str, float | None]] = {
    "minutes": None,
    "seats": SEAT_GAP * 100,
    "strongest": STRONGEST,
    "weakest": WEAKEST,
    "idle": 10,
    "finished": 99.5,
    "wasted": None,
    "wasted_middle": None,
    "level3": None,
    "race_low": None,
    "race_high": None,
    "standoffs": None,
    "change": 1,
}
# The aims that cap a handicapped bot's wins in a game of two, and their measures.
HANDICAP_AIMS: Final = {
    "wasted": "wasted/early",
    "wasted_middle": "wasted/middle",
    "level3": "no_level3",
}
MINUTES_LEEWAY: Final = 0.1
# One option changed costs as much as missing an aim by this many of its units.
CHANGE_COST: Final = 0.1

Aims = Mapping[str, float | None]


class Target(NamedTuple):
    """A measure should lie from `low` to `high`. Missing by `unit` costs 1."""

    aim: str
    measure: str
    low: float
    high: float
    unit: float

    def miss(self, found: Estimate) -> float:
        return max(0.0, self.low - found.value, found.value - self.high) / self.unit

    def verdict(self, found: Estimate) -> str:
        """Met or missed only if the whole interval says so."""
        if self.low <= found.low and found.high <= self.high:
            return "met"
        return "missed" if found.high < self.low or found.low > self.high else "unclear"


def read_aims(texts: Sequence[str]) -> Aims:
    aims = dict(DEFAULTS)
    for text in texts:
        name, _, value = (part.strip() for part in text.lower().partition("="))
        if name not in aims:
            hint = f"{suggestion(name, tuple(aims))} The aims are {', '.join(aims)}"
            raise BadStudy(f'there is no aim "{name[:40]}"{hint}')
        try:
            aims[name] = number = None if value == "off" else float(value)
        except ValueError:
            raise BadStudy(f"give the aim {name} a number or off, as in {name}=off") from None
        most = {"minutes": 10_000, "strongest": 3, "weakest": 1}.get(name, 100)
        if number is not None and not 0 < number <= most:
            raise BadStudy(f"the aim {name} must be above 0 and at most {most}, or off")
    if (aims["race_low"] or 0) > (aims["race_high"] or 100):
        raise BadStudy("the aim race_low must not be above race_high")
    if all(value is None for name, value in aims.items() if name != "change"):
        raise BadStudy("every aim is off, so there is nothing to tune for")
    return aims


def targets(aims: Aims, players: int, estimates: Mapping[str, Estimate]) -> Iterator[Target]:
    fair = 1 / players
    if (minutes := aims["minutes"]) is not None:
        leeway = minutes * MINUTES_LEEWAY
        yield Target("minutes", "minutes", minutes - leeway, minutes + leeway, 2 * leeway)
    if (points := aims["seats"]) is not None:
        for seat in range(1, players + 1):
            yield Target("seats", f"seat/{seat}", fair - points / 100, fair + points / 100, 0.05)
    if aims["weakest"] or aims["strongest"]:
        low, high = (aims["weakest"] or 0) * fair, min(1, (aims["strongest"] or players) * fair)
        for key in estimates:
            if key.startswith("opening/"):
                yield Target("openings", key, low, high, 0.25 * fair)
    if (idle := aims["idle"]) is not None:
        yield Target("idle", "idle", 0, idle / 100, 0.05)
    if (finished := aims["finished"]) is not None:
        yield Target("finished", "unfinished", 0, 1 - finished / 100, 0.02)
    for aim, measure in HANDICAP_AIMS.items():
        if (most := aims[aim]) is not None:
            yield Target(aim, measure, 0, 2 * fair * most / 100, 0.1 * fair)
    if (aims["race_low"] or aims["race_high"]) and players == 2 and "race" in estimates:
        low, high = (aims["race_low"] or 0) / 100, (aims["race_high"] or 100) / 100
        yield Target("race", "race", low, high, 0.05)
    if (standoffs := aims["standoffs"]) is not None:
        yield Target("standoffs", "standoffs", 0, standoffs / 100, 0.02)


def change(rules: Rules, base: Rules) -> float:
    """1 for each option that differs, and up to 1 more for a number that has gone far."""
    total = 0.0
    for option in OPTIONS:
        new, old = getattr(rules, option.name), getattr(base, option.name)
        if new != old:
            numbers = type(new) is int and type(old) is int
            total += 1 + (min(1.0, abs(math.log2((new + 1) / (old + 1))) / 2) if numbers else 0.5)
    return total
