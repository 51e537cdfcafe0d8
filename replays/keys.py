"""Everything that the archive filters or sorts by, as whole numbers.

Each sort key ends in the game's recency, so that it orders games fully and a page can begin
right after any of them.
"""

import zlib
from datetime import datetime
from itertools import product
from typing import Final

from replays.registry import REPLAY_TYPES

RECENCY_BITS: Final = 48
SERIAL_BITS: Final = 16  # of the game's own key, to order games that end in the same second
TOP_SCORE: Final = 2**15 - 1
COMEBACK_STEPS: Final = 1000


def shelf(ruleset: str, size: str, layout: str, *, won: bool) -> int:
    """A checksum, so that adding a size or a game renumbers nothing."""
    return zlib.crc32(f"{ruleset} {size} {layout} {won:d}".encode())


def list_shelves(size: str = "", layout: str = "", won: bool | None = None) -> list[int]:
    """The shelves that match; a blank matches all."""
    return [
        shelf(ruleset, its_size, its_layout, won=is_won)
        for ruleset, kind in REPLAY_TYPES.items()
        for its_size, its_layout, is_won in product(kind.sizes, kind.layouts, (True, False))
        if size in ("", its_size) and layout in ("", its_layout) and won in (None, is_won)
    ]


def map_key(map_number: int) -> int:
    return map_number % 2**63


def recency(finished_at: datetime, game_id: int = 0) -> int:
    return int(finished_at.timestamp()) << SERIAL_BITS | game_id % 2**SERIAL_BITS


def speed(rounds: int, its_recency: int) -> int:
    return max(TOP_SCORE - rounds, 0) << RECENCY_BITS | its_recency


def comeback(share: float, its_recency: int) -> int:
    return round(share * COMEBACK_STEPS) << RECENCY_BITS | its_recency


def comeback_percent(key: int) -> int:
    return round(100 * (key >> RECENCY_BITS) / COMEBACK_STEPS)
