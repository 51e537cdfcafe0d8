"""Rows of WIDTH floats as single values, which LLVM maps onto whatever vectors the CPU has.

numba's own loops keep sums in memory, and are several times slower on matrices this small.
"""

import functools
from collections.abc import Callable
from typing import Any, Final

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

from engine.network.coach.core.records import inner

WIDTH: Final = 48
BLOCK: Final = 6  # `multiply_add` works on this many rows at once, so matrices are padded to it

Matrix = NDArray[np.float32]

# A row is a few vectors, because LLVM takes one vector apart unless its length is a power of two.
_LANES = 16
# The columns that `multiply_add` sums at once. Only AVX-512 has the registers for whole rows.
_STRIP = WIDTH if binding.get_host_cpu_features().get("avx512f") else _LANES
_VECTOR = ir.VectorType(ir.FloatType(), _LANES)
_ZEROS = ir.Constant(_VECTOR, None)


class _RowType(types.Type):
    def __init__(self, width: int) -> None:
        super().__init__(f"Row({width})")
        self.parts = width // _LANES


@register_model(_RowType)
class _RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, row_type: Any) -> None:
        super().__init__(manager, row_type, ir.ArrayType(_VECTOR, row_type.parts))


def _operation(generate: Callable[..., Any], stride: int = _LANES, width: int = WIDTH) -> Any:
    """An intrinsic that makes a row, from a function that makes each of its vectors.

    A matrix, row number and column reach that function as one address, which isn't checked.
    The result is as wide as the rows that go in, or `width` if none does.
    """

    def lower(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
        kinds, values = signature.args[0], cgutils.unpack_tuple(builder, packed[0])
        parts = signature.return_type.parts
        firsts: list[list[Any]] = [[]] * parts
        if isinstance(kinds[0], types.Array):
            array = context.make_array(kinds[0])(context, builder, values[0])
            index = [context.cast(builder, values[i], kinds[i], types.intp) for i in (1, 2)]
            start = cgutils.get_item_pointer(context, builder, kinds[0], array, index)
            firsts = [[cgutils.gep(builder, start, part * stride)] for part in range(parts)]
            values = values[3:]
        elif not isinstance(kinds[0], _RowType):
            firsts = [[context.cast(builder, values.pop(), kinds[0], types.float32)]] * parts
        vectors = [
            generate(builder, *first, *(builder.extract_value(row, part) for row in values))
            for part, first in enumerate(firsts)
        ]
        return cgutils.pack_array(builder, vectors)

    def declare(_typing: Any, *arguments: Any) -> Any:
        row = arguments[-1] if isinstance(arguments[-1], _RowType) else _RowType(width)
        return row(types.StarArgTuple.from_types(arguments)), lower

    return intrinsic(declare)


def _load(builder: Any, address: Any) -> Any:
    return builder.load(builder.bitcast(address, _VECTOR.as_pointer()), align=4)


def _store(builder: Any, address: Any, vector: Any) -> Any:
    builder.store(vector, builder.bitcast(address, _VECTOR.as_pointer()), align=4)
    return vector


def _fill(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_ZEROS, number, cgutils.int32_t(0))
    lanes = ir.Constant(ir.VectorType(cgutils.int32_t, _LANES), None)
    return builder.shuffle_vector(first, _ZEROS, lanes)


def _if_above(builder: Any, first: Any, second: Any, then: Any, otherwise: Any = _ZEROS) -> Any:
    return builder.select(builder.fcmp_ordered(">", first, second), then, otherwise)


@intrinsic
def _total(_typing: Any, row: Any) -> Any:
    def lower(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _VECTOR])
        name = f"llvm.vector.reduce.fadd.v{_LANES}f32"
        function = cgutils.get_or_insert_function(builder.module, kind, name)
        vector = functools.reduce(builder.fadd, cgutils.unpack_tuple(builder, values[0], row.parts))
        return builder.call(function, [ir.FloatType()(0), vector], fastmath=("reassoc",))

    return types.float32(row), lower


# These take a matrix, a row number and a column first.
load = _operation(_load)
store = _operation(_store)
add_to = _operation(lambda b, at, row: _store(b, at, b.fadd(_load(b, at), row)))
_load_strip = _operation(_load, width=_STRIP)
_repeat = _operation(lambda b, at: _fill(b, b.load(at)), stride=0, width=_STRIP)

fill = _operation(_fill)
_fill_strip = _operation(_fill, width=_STRIP)
add = _operation(lambda b, x, y: b.fadd(x, y, flags=("contract",)))
times = _operation(lambda b, x, y: b.fmul(x, y, flags=("contract",)))
larger = _operation(lambda b, x, y: _if_above(b, x, y, x, y))
positive = _operation(lambda b, x: _if_above(b, x, _ZEROS, x))
if_above = _operation(_if_above)
total: Any = _total


@inner
def multiply_add(
    left: Matrix, right: Matrix, sums: Matrix, count: int, depth: int, column: int
) -> None:
    """sums[:count] += left[:count, :depth] @ right[:depth], in the WIDTH columns from `column`."""
    for top in range(0, count, BLOCK):
        for strip in range(column, column + WIDTH, _STRIP):
            a = b = c = d = e = f = _fill_strip(0)
            for step in range(depth):
                row = _load_strip(right, step, strip)
                a = add(a, times(row, _repeat(left, top, step)))
                b = add(b, times(row, _repeat(left, top + 1, step)))
                c = add(c, times(row, _repeat(left, top + 2, step)))
                d = add(d, times(row, _repeat(left, top + 3, step)))
                e = add(e, times(row, _repeat(left, top + 4, step)))
                f = add(f, times(row, _repeat(left, top + 5, step)))
            add_to(sums, top, strip, a)
            add_to(sums, top + 1, strip, b)
            add_to(sums, top + 2, strip, c)
            add_to(sums, top + 3, strip, d)
            add_to(sums, top + 4, strip, e)
            add_to(sums, top + 5, strip, f)
