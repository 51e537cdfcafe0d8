"""Sets of up to 128 nodes, as two 64-bit words."""

from typing import Any

from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from engine.jit import inlined

Mask = tuple[int, int]
EMPTY: Mask = (0, 0)


@intrinsic
def _count_bits(_typing: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, values: builder.ctpop(values[0])


@inlined
def read(table: Any, row: int) -> Mask:
    return table[row, 0], table[row, 1]


@inlined
def put(table: Any, row: int, node: int) -> None:
    table[row, node >> 6] |= 1 << (node & 63)


@inlined
def flip(table: Any, row: int, node: int) -> None:
    table[row, node >> 6] ^= 1 << (node & 63)


@inlined
def single(node: int) -> Mask:
    bit = 1 << (node & 63)
    return (bit, 0) if node < 64 else (0, bit)


@inlined
def union(first: Mask, second: Mask) -> Mask:
    return first[0] | second[0], first[1] | second[1]


@inlined
def common(first: Mask, second: Mask) -> Mask:
    return first[0] & second[0], first[1] & second[1]


@inlined
def without(first: Mask, second: Mask) -> Mask:
    return first[0] & ~second[0], first[1] & ~second[1]


@inlined
def has_any(mask: Mask) -> bool:
    return (mask[0] | mask[1]) != 0


@inlined
def count(mask: Mask) -> int:
    return _count_bits(mask[0]) + _count_bits(mask[1])


@inlined
def lowest_bit(word: int) -> int:
    """0 for an empty word."""
    return trailing_zeros(word) & 63


@inlined
def pop_lowest(mask: Mask) -> tuple[int, Mask]:
    """The lowest node of a set that isn't empty, and the rest."""
    low, high = mask
    if low:
        return lowest_bit(low), (low & (low - 1), high)
    return 64 + lowest_bit(high), (low, high & (high - 1))


@inlined
def add_if(mask: Mask, node: int, condition: bool) -> Mask:
    """Without a branch, since the processor can't guess the condition."""
    bit, word = condition << (node & 63), node >> 6
    return mask[0] | bit & (word - 1), mask[1] | bit & -word
