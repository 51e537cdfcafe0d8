"""Counting each person's sockets across processes. A crashed process's leases lapse."""

from django.core.cache import cache

from game.refusals import Refusal

RENEWAL_SECONDS = 30
_LAPSE_SECONDS = 3 * RENEWAL_SECONDS

_held: set[str] = set()


def take(holder: str, most: int) -> str:
    """Raises Refusal if the holder has `most` already."""
    first = f"socket.{holder}.0"
    if not cache.add(first, 1, _LAPSE_SECONDS):
        names = [f"socket.{holder}.{number}" for number in range(1, most)]
        taken = cache.get_many(names)
        free = (name for name in names if name not in taken and cache.add(name, 1, _LAPSE_SECONDS))
        first = next(free, "")
        if not first:
            raise Refusal("limited", f"At most {most} pages may be open at once. Close some tabs.")
    _held.add(first)
    return first


def release(lease: str) -> None:
    _held.discard(lease)
    cache.delete(lease)


def renew_all() -> None:
    cache.set_many(dict.fromkeys(_held.copy(), 1), _LAPSE_SECONDS)
