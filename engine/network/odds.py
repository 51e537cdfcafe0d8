"""The exact chance that an attack captures its target."""

import functools
import math

import numpy as np
from scipy.special import bdtr, nbdtr


@functools.lru_cache(maxsize=4096)
def capture_chance(attackers: int, defenders: int) -> float:
    after_free_shots = (defenders, defenders - 1, defenders - 1, defenders - 2)
    return sum(_chance_in_rounds(attackers, max(left, 0)) for left in after_free_shots) / 4


def _chance_in_rounds(attackers: int, defenders: int) -> float:
    """Sum over the round in which the last defender falls, so that cost is linear in the stack."""
    if attackers < 2:
        return 0.0
    if defenders == 0:
        return 1.0
    # More misses than this are rarer than a float can tell from never.
    misses = np.arange(defenders + 14 * math.isqrt(defenders) + 64)
    rounds = defenders + misses
    falls_then = np.diff(nbdtr(misses, defenders, 0.5), prepend=0.0)
    two_survive = bdtr(np.minimum(attackers - 2, rounds), rounds, 0.5)
    return float(falls_then @ two_survive)
