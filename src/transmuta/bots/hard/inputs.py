"""Where the features of a position go, one number at a time."""

from mypy_extensions import i64

from transmuta.engine import odds


class Inputs:
    """This one keeps them, for training. Each is about 0 to 1, or -1 to 1."""

    def __init__(self) -> None:
        self.values: list[float] = []

    def add(self, value: float) -> None:
        self.values.append(value)

    def flag(self, true: bool) -> None:
        self.add(1.0 if true else 0.0)

    def share(self, count: i64, most: i64) -> None:
        self.add(float(max(0, min(count, most))) / float(most))


def advantage(lead: i64) -> float:
    """The chance to win a duel with this lead, less the chance to lose it."""
    return float(odds.wins(lead) - odds.wins(-lead)) / odds.OUTCOMES
