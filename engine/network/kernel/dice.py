"""SplitMix64, the only source of chance. A stream is any record with a `dice` field."""

from typing import Any

import numpy as np

from engine.jit import inlined

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


@inlined
def scramble(word: np.uint64) -> np.uint64:
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    return word ^ (word >> np.uint64(31))


@inlined
def draw_word(stream: Any) -> np.uint64:
    stream.dice += _STEP
    return scramble(stream.dice)
