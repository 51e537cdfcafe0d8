"""What a host may choose for a game of Network."""

import secrets

from engine.network.settings import LAYOUTS, MAX_FACTIONS, MIN_FACTIONS, SIZES, parse_map_number
from game.lobby.setup import Setting, TableSetup

# Drawn maps have numbers short enough to say aloud.
_DRAWN_MAPS = 999_999


def draw_map_number() -> int:
    return 1 + secrets.randbelow(_DRAWN_MAPS)


_counts = [(str(count), str(count)) for count in range(MIN_FACTIONS, MAX_FACTIONS + 1)]

SETUP = TableSetup(
    settings=[
        Setting("size", "Size", [(size, size.title()) for size in SIZES]),
        Setting("layout", "Layout", [(layout, layout.title()) for layout in LAYOUTS]),
        Setting("factions", "Factions", [("", "Usual"), *_counts]),
        Setting("short", "Length", [("0", "Full game"), ("1", "Short game")]),
    ],
    most_seats=MAX_FACTIONS,
    is_standard=lambda settings: not settings.is_custom,
    parse_map_number=parse_map_number,
    draw_map_number=draw_map_number,
)
