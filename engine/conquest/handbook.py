"""What pages show without a game: the unit data, and worlds to look at."""

from typing import Any

from engine.conquest.creation import make_map
from engine.conquest.kinds import AIRCRAFT, CARGO, GROUND, TROOPS, Kind
from engine.conquest.odds import MODIFIERS
from engine.conquest.regions import tiles_of
from engine.conquest.settings import parse_map_number, parse_settings
from engine.conquest.world import TERRAIN_NAMES


def handbook() -> dict[str, Any]:
    return {"kinds": [_describe(kind) for kind in Kind]}


def backdrop(size: str, layout: str, map_number: int) -> dict[str, Any]:
    """Raises BadSettings."""
    settings = parse_settings({"size": size, "layout": layout})
    world = make_map(settings, parse_map_number(map_number)).world
    return {
        "width": world.torus.width,
        "height": world.torus.height,
        "terrain": world.terrain,
        "cities": tiles_of(world.cities),
    }


def _describe(kind: Kind) -> dict[str, Any]:
    return {
        "kind": kind.value,
        "name": kind.title(),
        "domain": "ground" if kind in GROUND else "air" if kind in AIRCRAFT else "sea",
        "health": kind.health,
        "moves": kind.moves,
        "sight": kind.sight,
        "fuel": kind.fuel or None,
        "cost": kind.cost,
        "terrain": [TERRAIN_NAMES[terrain] for terrain in kind.terrain],
        "room": kind.room,
        "carries": [each.value for each in Kind if each in CARGO.get(kind, ())],
        "captures": kind in TROOPS,
        "modifiers": [
            {"condition": condition, "factor": percent / 100}
            for kinds, condition, percent in MODIFIERS
            if kind in kinds
        ],
    }
