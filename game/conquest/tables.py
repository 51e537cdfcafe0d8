"""What a host may choose for a game of Conquest."""

import secrets

from engine.conquest.settings import (
    HANDICAPS,
    LAYOUTS,
    MAX_MAP_NUMBER,
    MAX_PLAYERS,
    MIN_PLAYERS,
    SIZES,
    parse_map_number,
)
from game.conquest.naming import name_size
from game.lobby.setup import Setting, TableSetup


def draw_map_number() -> int:
    return 1 + secrets.randbelow(MAX_MAP_NUMBER)


_counts = [(str(count), str(count)) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
_speeds = [(str(percent), f"Builds at {percent}%") for percent in HANDICAPS]

SETUP = TableSetup(
    settings=[
        Setting("size", "Size", [(size, name_size(size)) for size in SIZES], "64x64"),
        Setting("layout", "Map", [(layout, layout.title()) for layout in LAYOUTS]),
        Setting("players", "Players", _counts),
    ],
    seat_settings=[Setting("handicaps", "Production", _speeds, "100")],
    most_seats=MAX_PLAYERS,
    is_standard=lambda settings: not settings.is_custom,
    parse_map_number=parse_map_number,
    draw_map_number=draw_map_number,
    usual_pace="relaxed",
)
