"""The network of `transmuta.bots.hard.network` in NumPy, with its gradients."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
WEIGHT_DECAY = 0.01
PHASES = ("before", "lethal")


class Positions(NamedTuple):
    """The starts of some turns."""

    rules: Array  # turn, input
    inputs: Array  # turn, seat, input
    playing: Array  # turn, seat
    lethal: Array  # turn

    def at(self, turns: Array) -> "Positions":
        return Positions(*(part[turns] for part in self))

    @staticmethod
    def joined(parts: list["Positions"]) -> "Positions":
        return Positions(*(np.concatenate(each) for each in zip(*parts, strict=True)))


class Model:
    """One phase's weights, fitted with AdamW to the cross-entropy of target chances."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.weights = {name: np.array(values, np.float32) for name, values in weights.items()}
        self._means = {name: np.zeros_like(value) for name, value in self.weights.items()}
        self._squares = {name: np.zeros_like(value) for name, value in self.weights.items()}
        self._steps = 0

    @classmethod
    def untrained(cls, like: Positions, hidden: int, generator: np.random.Generator) -> "Model":
        """The second layer is half as wide as the first."""
        shapes = {
            "rules": (like.rules.shape[1], hidden),
            "inputs": (like.inputs.shape[2], 2 * hidden),
            "bias": (hidden,),
            "second": (hidden, hidden // 2),
            "second_bias": (hidden // 2,),
            "output": (hidden // 2,),
        }
        return cls({name: generator.normal(0, 0.1, shape) for name, shape in shapes.items()})

    def _forward(self, at: Positions) -> tuple[Array, Array, Array, Array]:
        weights, width = self.weights, len(self.weights["bias"])
        sums = (_rows(at.inputs) @ weights["inputs"]).reshape(len(at.inputs), 3, -1)
        own, rival = sums[..., :width], sums[..., width:]
        rivals = (at.playing.sum(1) - 1).astype(np.float32)[:, None, None]
        others = (rival.sum(1, keepdims=True) - rival) / rivals
        bias = weights["bias"] + _rows(at.rules) @ weights["rules"]
        first = _rows(np.maximum(own + others + bias[:, None], 0))
        second = np.maximum(first @ weights["second"] + weights["second_bias"], 0)
        scores = np.where(at.playing, (second @ weights["output"]).reshape(-1, 3), -np.inf)
        chances = np.exp(scores - scores.max(1, keepdims=True))
        return chances / chances.sum(1, keepdims=True), first, second, rivals

    def chances(self, at: Positions) -> Array:
        return self._forward(at)[0]

    def learn(self, at: Positions, targets: Array, rate: float) -> None:
        chances, first, second, rivals = self._forward(at)
        error = _rows(((chances - targets) / len(targets))[..., None])
        to_second = error * self.weights["output"] * (second > 0)
        back = ((to_second @ self.weights["second"].T) * (first > 0)).reshape(len(targets), 3, -1)
        both = np.concatenate([back, (back.sum(1, keepdims=True) - back) / rivals], axis=2)
        gradients = {
            "rules": _rows(at.rules).T @ back.sum(1),
            "inputs": _rows(at.inputs).T @ _rows(both),
            "bias": back.sum((0, 1)),
            "second": first.T @ to_second,
            "second_bias": to_second.sum(0),
            "output": (error * second).sum(0),
        }
        self._steps += 1
        for name, gradient in gradients.items():
            self._means[name] += 0.1 * (gradient - self._means[name])
            self._squares[name] += 0.001 * (gradient * gradient - self._squares[name])
            mean = self._means[name] / (1 - 0.9**self._steps)
            size = np.sqrt(self._squares[name] / (1 - 0.999**self._steps)) + 1e-8
            self.weights[name] -= rate * (mean / size + WEIGHT_DECAY * self.weights[name])

    def to_dict(self) -> dict[str, Any]:
        return {name: value.astype(float).round(3).tolist() for name, value in self.weights.items()}


def _rows(values: Array) -> Array:
    return values.astype(np.float32, copy=False).reshape(-1, values.shape[-1])


def chances_of(models: list[Model], at: Positions) -> Array:
    """Each turn's chances, by the model of its phase."""
    values = np.empty(at.playing.shape, np.float32)
    for phase, model in enumerate(models):
        turns = at.lethal == bool(phase)
        if turns.any():
            values[turns] = model.chances(at.at(turns))
    return values
