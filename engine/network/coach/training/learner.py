"""Fitting the weights to samples."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np

from engine.network.coach.core.backward import TRANSPOSED, add_gradients
from engine.network.coach.core.network import SHEET, WEIGHTS, Brain
from engine.network.coach.core.records import new_record
from engine.network.coach.training.experience import Experience
from engine.network.coach.training.optimiser import Floats, Soap

BATCH: Final = 512
_NAMES: Final = WEIGHTS.names or ()


def matrices(weights: Any) -> list[Floats]:
    """A view of each matrix in a record of weights."""
    stacks = (weights[name].reshape(-1, *weights[name].shape[-2:]) for name in _NAMES)
    return [matrix for stack in stacks for matrix in stack]


def random_weights(random: np.random.Generator) -> Any:
    weights = new_record(WEIGHTS)
    for matrix in matrices(weights):
        matrix[:-1] = random.normal(0, 0.8 / np.sqrt(len(matrix)), matrix[:-1].shape)
    weights["outputs"] *= 0.1
    return weights


def new_optimisers() -> list[Soap]:
    return [Soap(matrix.shape) for matrix in matrices(new_record(WEIGHTS))]


class Learner:
    def __init__(self, brain: Brain, optimisers: list[Soap]) -> None:
        self.brain = brain
        self.optimisers = optimisers
        self._transposed = new_record(TRANSPOSED)
        self._sheets = new_record(SHEET), new_record(SHEET)

    def find_gradient(self, batch: Sequence[tuple[Experience, Any]]) -> tuple[Any, Any]:
        """The summed gradient and losses of the chosen samples of each experience."""
        for name in _NAMES:
            self._transposed[name] = self.brain["weights"][name].swapaxes(-1, -2)
        gradient = new_record(WEIGHTS)
        losses = [
            add_gradients(self.brain, self._transposed, gradient, *self._sheets, *source, chosen)
            for source, chosen in batch
        ]
        return gradient, np.sum(losses, axis=0)

    def step(self, window: Sequence[Experience], rate: float, random: np.random.Generator) -> Any:
        """Learn from one batch, and return its mean value and policy losses."""
        each = BATCH // len(window)
        batch = [(source, random.integers(len(source.samples), size=each)) for source in window]
        gradient, losses = self.find_gradient(batch)
        pairs = zip(matrices(self.brain["weights"]), matrices(gradient), strict=True)
        for optimiser, (weights, slopes) in zip(self.optimisers, pairs, strict=True):
            optimiser.step(weights, slopes / np.float32(BATCH), rate)
        return losses / (each * len(window))
