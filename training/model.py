"""The network of `transmuta.bots.network` in NumPy, with its gradients."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
WEIGHT_DECAY = 0.02


class Model:
    """One phase's weights, fitted with AdamW to the cross-entropy of target chances."""

    def __init__(self, inputs: int, hidden: int, generator: np.random.Generator) -> None:
        shapes = {"inputs": (inputs, 2 * hidden), "bias": (hidden,), "output": (hidden,)}
        self.weights = {
            name: generator.normal(0, 0.1, shape).astype(np.float32)
            for name, shape in shapes.items()
        }
        self.hidden = hidden
        self._means = {name: np.zeros_like(value) for name, value in self.weights.items()}
        self._squares = {name: np.zeros_like(value) for name, value in self.weights.items()}
        self._steps = 0

    def _forward(self, inputs: Array, playing: Array) -> tuple[Array, Array, Array]:
        sums = (inputs.reshape(-1, inputs.shape[2]) @ self.weights["inputs"]).reshape(
            len(inputs), 3, -1
        )
        own, rival = sums[..., : self.hidden], sums[..., self.hidden :]
        rivals = (playing.sum(1) - 1).astype(np.float32)[:, None, None]
        others = (rival.sum(1, keepdims=True) - rival) / rivals
        hidden = np.maximum(own + others + self.weights["bias"], 0)
        scores = np.where(playing, hidden @ self.weights["output"], -np.inf)
        chances = np.exp(scores - scores.max(1, keepdims=True))
        return chances / chances.sum(1, keepdims=True), hidden, rivals

    def chances(self, inputs: Array, playing: Array) -> Array:
        return self._forward(inputs.astype(np.float32), playing)[0]

    def learn(self, inputs: Array, playing: Array, targets: Array, rate: float) -> None:
        inputs = inputs.astype(np.float32)
        chances, hidden, rivals = self._forward(inputs, playing)
        error = ((chances - targets) / len(inputs))[..., None]
        back = error * self.weights["output"] * (hidden > 0)
        both = np.concatenate([back, (back.sum(1, keepdims=True) - back) / rivals], axis=2)
        gradients = {
            "inputs": inputs.reshape(-1, inputs.shape[2]).T @ both.reshape(-1, both.shape[2]),
            "bias": back.sum((0, 1)),
            "output": (error * hidden).sum((0, 1)),
        }
        self._steps += 1
        for name, gradient in gradients.items():
            self._means[name] += 0.1 * (gradient - self._means[name])
            self._squares[name] += 0.001 * (gradient * gradient - self._squares[name])
            mean = self._means[name] / (1 - 0.9**self._steps)
            size = np.sqrt(self._squares[name] / (1 - 0.999**self._steps)) + 1e-8
            self.weights[name] -= rate * (mean / size + WEIGHT_DECAY * self.weights[name])

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Model":
        model = cls(len(data["inputs"]), len(data["bias"]), np.random.default_rng(0))
        model.weights = {name: np.array(values, np.float32) for name, values in data.items()}
        return model

    def to_dict(self) -> dict[str, Any]:
        return {name: value.astype(float).round(4).tolist() for name, value in self.weights.items()}
