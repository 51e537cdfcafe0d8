"""Random choices in whole numbers, from a SplitMix64 stream."""

from typing import Any, Final

import numpy as np

from engine.jit import compiled
from engine.network.kernel.dice import draw_word

Stream = Any  # a numpy record with a `dice` field
# Were `dice` first, numba would take a position for a kind of stream, and warn of it.
_STREAM: Final = np.dtype([("seed", np.uint64), ("dice", np.uint64)], align=True)


def new_stream(seed: int) -> Stream:
    return np.array([(seed, seed)], _STREAM)[0]


@compiled
def draw_below(stream: Stream, limit: int) -> int:
    """From 0 to limit − 1, by scaling the top 32 bits of a word."""
    return int(np.int64(draw_word(stream) >> np.uint64(32))) * limit >> 32


@compiled
def draw_normal(stream: Stream, mean: int, deviation: int) -> int:
    """Rounded down. Twelve uniform draws add up to a bell of mean 6 and deviation 1."""
    total = -(6 << 30)
    for _ in range(12):
        total += draw_below(stream, np.int64(1 << 30))  # type: ignore[arg-type]
    return mean + (deviation * total >> 30)
