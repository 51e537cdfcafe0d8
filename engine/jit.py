"""The one way that engine code is compiled, and cached between runs."""

import functools
import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
import platformdirs

_KERNEL = Path(__file__).parent / "network" / "kernel"


def compiled[Function: Callable[..., Any]](function: Function, **options: Any) -> Function:
    """Compile with numba. The GIL is released, so that long runs never stall a socket."""
    numba.config.CACHE_DIR = _cache_folder(Path(inspect.getfile(function)).parent)
    return numba.njit(cache=True, nogil=True, error_model="numpy", **options)(function)


def inlined[Function: Callable[..., Any]](function: Function) -> Function:
    """Like `compiled`, for hot functions that should dissolve into their callers."""
    return compiled(function, forceinline=True)


@functools.cache
def _cache_folder(package: Path) -> str:
    # numba only notices changes to a function's own file, not to the files that it calls into.
    digest = hashlib.sha256()
    for source in sorted({*package.glob("*.py"), *_KERNEL.glob("*.py"), Path(__file__)}):
        digest.update(source.read_bytes())
    return str(platformdirs.user_cache_path("netwars") / "numba" / digest.hexdigest()[:16])
