"""From the search's values to the win chances that people are shown."""

import math
from typing import Final

# For the shipped weights, from tuning maps: `python -m benchmarks.calibration --fit`.
SLOPE: Final = 0.974
SHIFT: Final = 0.102


def shown_chance(value: float) -> float:
    """The chance of winning for someone who follows the hints from here on."""
    if not 0 < value < 1:
        return float(value >= 1)
    odds = math.exp(SHIFT) * (value / (1 - value)) ** SLOPE
    return odds / (1 + odds)
