"""The learned evaluation: each player's chance to win, at the start of a turn.

One small network scores every player who is still in. Its first layer adds that player's inputs
through the "own" weights to the mean of the rivals' through the "rival" weights, and to what the
rules give; a second layer follows, and a softmax turns the scores into chances. There is one set of
weights before duels are lethal, and one after.
"""

import json
import math
from functools import cache
from typing import Any, Final, final

from mypy_extensions import i64

from transmuta.assets import FOLDER
from transmuta.bots.hard.features import describe
from transmuta.bots.hard.inputs import Inputs
from transmuta.bots.hard.rule_features import describe_rules
from transmuta.engine.rules import Rules
from transmuta.engine.state import State

WEIGHTS: Final = FOLDER / "weights.json"

# By seat; 0 for a player who is out, or for the third of two.
Chances = tuple[float, float, float]


def share(chances: Chances, seat: i64) -> float:
    if seat == 0:
        return chances[0]
    return chances[1] if seat == 1 else chances[2]


def blend(total: Chances, part: Chances, weight: float) -> Chances:
    return total[0] + weight * part[0], total[1] + weight * part[1], total[2] + weight * part[2]


@final
class _Eight:
    """Eight numbers. Compiled, attributes are raw doubles, where a list would box each one."""

    def __init__(self, values: list[float]) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = values

    def clear(self) -> None:
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0.0

    def add(self, other: "_Eight", times: float) -> None:
        a, b, c, d = other.a, other.b, other.c, other.d
        e, f, g, h = other.e, other.f, other.g, other.h
        self.a += a * times
        self.b += b * times
        self.c += c * times
        self.d += d * times
        self.e += e * times
        self.f += f * times
        self.g += g * times
        self.h += h * times

    def rectified_dot(self, other: "_Eight") -> float:
        return (
            max(self.a, 0.0) * other.a
            + max(self.b, 0.0) * other.b
            + max(self.c, 0.0) * other.c
            + max(self.d, 0.0) * other.d
            + max(self.e, 0.0) * other.e
            + max(self.f, 0.0) * other.f
            + max(self.g, 0.0) * other.g
            + max(self.h, 0.0) * other.h
        )


def _eights(values: list[Any]) -> list[_Eight]:
    return [_Eight([float(x) for x in values[at : at + 8]]) for at in range(0, len(values), 8)]


def _add_row(sums: list[_Eight], row: list[_Eight], times: float) -> None:
    for block in range(i64(len(row))):
        sums[block].add(row[block], times)


@final
class Layers:
    """The weights for one phase. Each player's input has a row of "own" and then "rival" ones."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.rules: Final = [_eights(row) for row in data["rules"]]
        self.rows: Final = [_eights(row) for row in data["inputs"]]
        self.bias: Final = _eights(data["bias"])
        self.second: Final = [_eights(row) for row in data["second"]]
        self.second_bias: Final = _eights(data["second_bias"])
        self.output: Final = _eights(data["output"])

    def bias_under(self, rules: Rules) -> list[_Eight]:
        inputs = Inputs()
        describe_rules(rules, inputs)
        bias = _zeros(len(self.bias))
        for row, value in zip([self.bias, *self.rules], [1.0, *inputs.values], strict=True):
            _add_row(bias, row, value)
        return bias


def _zeros(blocks: int) -> list[_Eight]:
    return _eights([0.0] * (8 * blocks))


@final
class _Sums(Inputs):
    """Multiplies each input by its row as it comes, and skips the many that are 0."""

    def __init__(self, rows: list[list[_Eight]]) -> None:
        super().__init__()
        self.rows = rows
        self.index: i64 = 0
        self.sums: Final = _zeros(len(rows[0]))

    def restart(self, rows: list[list[_Eight]]) -> None:
        self.rows = rows
        self.index = 0
        for block in self.sums:
            block.clear()

    def add(self, value: float) -> None:
        if value != 0.0:
            _add_row(self.sums, self.rows[self.index], value)
        self.index += 1

    def add_rectified(self, values: _Eight) -> None:
        self.add(max(values.a, 0.0))
        self.add(max(values.b, 0.0))
        self.add(max(values.c, 0.0))
        self.add(max(values.d, 0.0))
        self.add(max(values.e, 0.0))
        self.add(max(values.f, 0.0))
        self.add(max(values.g, 0.0))
        self.add(max(values.h, 0.0))


@final
class Network:
    """It keeps its working sums, so each thread needs its own."""

    def __init__(self, weights: list[Layers] | None = None) -> None:
        self._weights: Final = shipped_weights() if weights is None else weights
        self._sums: Final = [_Sums(self._weights[0].rows) for _ in range(3)]
        self._second: Final = _Sums(self._weights[0].second)
        self._hidden: Final = _Eight([0.0] * 8)
        self._rules: Rules | None = None
        self._biases: list[list[_Eight]] = []

    def chances(self, state: State) -> Chances:
        if state.remaining == 1:
            return self._softmax(state, 0.0, 0.0, 0.0)
        if state.rules is not self._rules:
            self._rules = state.rules
            self._biases = [layers.bias_under(state.rules) for layers in self._weights]
        phase = 1 if state.lethal else 0
        for seat in state.seats:
            if not seat.out:
                self._sums[seat.number].restart(self._weights[phase].rows)
                describe(state, seat, self._sums[seat.number])
        first, second = self._score(state, phase, 0), self._score(state, phase, 1)
        return self._softmax(state, first, second, self._score(state, phase, 2))

    def _score(self, state: State, phase: i64, number: i64) -> float:
        if not _is_in(state, number):
            return 0.0
        layers, bias = self._weights[phase], self._biases[phase]
        blocks: i64 = len(bias)
        hidden, second = self._hidden, self._second
        second.restart(layers.second)
        each = 1.0 / float(state.remaining - 1)
        for block in range(blocks):
            hidden.clear()
            hidden.add(bias[block], 1.0)
            for seat in state.seats:
                if seat.number == number:
                    hidden.add(self._sums[number].sums[block], 1.0)
                elif not seat.out:
                    hidden.add(self._sums[seat.number].sums[blocks + block], each)
            second.add_rectified(hidden)
        _add_row(second.sums, layers.second_bias, 1.0)
        score = 0.0
        for block in range(i64(len(layers.output))):
            score += second.sums[block].rectified_dot(layers.output[block])
        return score

    def _softmax(self, state: State, first: float, second: float, third: float) -> Chances:
        a = math.exp(first) if _is_in(state, 0) else 0.0
        b = math.exp(second) if _is_in(state, 1) else 0.0
        c = math.exp(third) if _is_in(state, 2) else 0.0
        total = a + b + c
        return a / total, b / total, c / total


def _is_in(state: State, number: i64) -> bool:
    return number < state.players and not state.seats[number].out


def weights_from(data: dict[str, Any]) -> list[Layers]:
    return [Layers(data["before"]), Layers(data["lethal"])]


@cache
def shipped_weights() -> list[Layers]:
    return weights_from(json.loads(WEIGHTS.read_bytes()))
