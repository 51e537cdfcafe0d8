"""SOAP (Vyas et al., 2024): Adam, run in the eigenbasis of each matrix's gradient covariance."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_MOMENTUM: Final = 0.95
_MEMORY: Final = 0.99
_DECAY: Final = 0.01
_STEPS_PER_BASIS: Final = 40


class Soap:
    """The optimiser of one matrix."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.steps = 0
        self.mean = np.zeros(shape, np.float32)
        self.variance = np.zeros(shape, np.float32)
        self.covariances = [np.zeros((size, size), np.float32) for size in shape]
        self.bases: list[Any] = []

    def step(self, weights: Floats, gradient: Floats, rate: float) -> None:
        for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
            covariance += (1 - _MEMORY) * (side @ side.T - covariance)
        if self.steps % _STEPS_PER_BASIS == 0:
            self.bases = [np.linalg.eigh(covariance)[1] for covariance in self.covariances]
        self.steps += 1
        left, right = self.bases
        self.mean += (1 - _MOMENTUM) * (gradient - self.mean)
        self.variance += (1 - _MEMORY) * ((left.T @ gradient @ right) ** 2 + 1e-20 - self.variance)
        direction = (left.T @ self.mean @ right) / (np.sqrt(self.variance) + 1e-8)
        # The running averages start at zero, and so understate at first.
        correction = (1 - _MEMORY**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        weights -= rate * (correction * (left @ direction.clip(-2, 2) @ right.T) + _DECAY * weights)
