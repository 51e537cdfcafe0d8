"""Working memory as flat records, so that the coach's compiled code never allocates."""

import mmap
from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core.cgutils import intp_t, raw_memcpy
from numba.extending import intrinsic

from engine.jit import compiled


def lean[Function: Callable[..., Any]](function: Function, **options: Any) -> Function:
    """Compile without reference counts, which would cost more than the arithmetic."""
    return compiled(function, _nrt=False, no_cfunc_wrapper=True, **options)


def inner[Function: Callable[..., Any]](function: Function) -> Function:
    """Like `lean`, for functions that only compiled code calls."""
    return lean(function, no_cpython_wrapper=True)


def merged[Function: Callable[..., Any]](function: Function) -> Function:
    """For a function with one caller. numba optimises all that it calls again at every level."""
    return lean(function, inline="always")


def record_type(**fields: Any) -> np.dtype[Any]:
    return np.dtype((np.record, list(fields.items())), align=True)


def new_record(dtype: np.dtype[Any]) -> Any:
    """A record of zeros that starts on a cache line. Pages that stay untouched cost nothing."""
    # numpy would ask for huge pages, and clearing those takes longer than a hint's search.
    return np.frombuffer(mmap.mmap(-1, dtype.itemsize, access=mmap.ACCESS_COPY), dtype)[0]


@intrinsic
def _overwrite(_typing: Any, copy: Any, original: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        raw_memcpy(builder, values[0], values[1], intp_t(copy.size), 1)
        return values[0]

    return copy(copy, original), generate


# copy_into(copy, original) overwrites one record with another, and returns the copy.
copy_into: Any = _overwrite
