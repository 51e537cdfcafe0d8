"""Making a fair world from a map number."""

import functools
import itertools
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.conquest.regions import Grid, Region, from_grid, region_of, tiles_of
from engine.conquest.settings import LAYOUTS, SIZES, Recipe, Settings
from engine.conquest.torus import Torus, torus_of
from engine.conquest.world import MOUNTAIN, PLAIN, SEA, World, new_world

MOST_LAND: Final = 0.45
START_DRAWS: Final = 1000
# How far a start city's neighbours may be, in steps over plains.
NEIGHBOURHOOD: Final = 8


class Map(NamedTuple):
    world: World
    starts: tuple[int, ...]


class _Chance:
    """Only a generator's raw words are the same in every release of numpy."""

    def __init__(self, map_number: int) -> None:
        self._words = np.random.Philox(key=map_number)

    def draw(self, count: int) -> NDArray[np.float64]:
        return (self._words.random_raw(count) >> np.uint64(11)).astype(np.float64) * 2.0**-53

    def draw_below(self, limit: int, count: int) -> NDArray[np.int64]:
        return (self.draw(count) * limit).astype(np.int64)


def make_map(settings: Settings, map_number: int) -> Map:
    torus, recipe = torus_of(*SIZES[settings.size]), LAYOUTS[settings.layout]
    chance = _Chance(map_number)
    while True:
        land = _grow_land(torus, recipe, chance)
        mountains = _raise_mountains(torus, land, recipe, chance)
        if not (cities := _draw_cities(torus, land, mountains, chance)):
            continue
        codes = np.where(mountains, ord(MOUNTAIN), np.where(land, ord(PLAIN), ord(SEA)))
        world = new_world(torus, codes.astype(np.uint8).tobytes().decode(), cities)
        coast = torus.spread(torus.largest_part(world.regions[SEA])) & ~world.regions[SEA]
        if cities & ~torus.flood(coast, from_grid(land)):
            continue
        if starts := _draw_starts(world, tiles_of(cities & coast), settings.players, chance):
            return Map(world, starts)


def count_neighbouring_cities(world: World, city: int) -> int:
    reached = world.torus.flood(1 << city, world.regions[PLAIN], NEIGHBOURHOOD)
    return (reached & world.cities).bit_count() - 1


def _grow_land(torus: Torus, recipe: Recipe, chance: _Chance) -> Grid:
    land = chance.draw(torus.size) < recipe.seeding
    for _ in range(recipe.cycles):
        beside = land.take(torus.beside)
        shore = np.flatnonzero(beside.any(0) & ~land)
        grown = land.copy()
        grown[shore] = chance.draw(len(shore)) < np.where(beside[::2, shore].any(0), 0.8, 0.6)
        if np.count_nonzero(grown) > MOST_LAND * torus.size:
            break
        land = grown
    return land


def _raise_mountains(torus: Torus, land: Grid, recipe: Recipe, chance: _Chance) -> Grid:
    inland = np.flatnonzero(land & land.take(torus.beside).all(0))
    # A tile rises if more of its neighbours than this are mountains by then.
    bars = np.floor((chance.draw(len(inland)) - recipe.mountain_base) / 0.1).astype(np.int64)
    risen, counts = [], [0] * torus.size
    for tile, bar in zip(inland.tolist(), bars.tolist(), strict=True):
        if counts[tile] > bar:
            risen.append(tile)
            for neighbour in torus.neighbours[tile]:
                counts[neighbour] += 1
    mountains = np.zeros_like(land)
    mountains[risen] = True
    return mountains


def _draw_cities(torus: Torus, land: Grid, mountains: Grid, chance: _Chance) -> Region:
    """Empty if they don't all fit."""
    wanted = (torus.width + torus.height) // 2
    plains = np.flatnonzero(land & ~mountains)
    # In twentieths, so that sums are exact.
    worth = np.where(mountains, -1, np.where(land, 1, 3))
    weights = (2 + worth.take(torus.beside[:, plains]).sum(0)).clip(0)
    totals = weights.cumsum()
    free = np.zeros_like(land)
    free[plains[weights > 0]] = True
    cities: list[int] = []
    # Passing over a tile that is too near leaves the others' chances in proportion.
    while free.any():
        draws = chance.draw_below(int(totals[-1]), wanted)
        for tile in plains[totals.searchsorted(draws, "right")].tolist():
            if free[tile]:
                cities.append(tile)
                free[torus.beside[:, torus.neighbours[tile]]] = False
                if len(cities) == wanted:
                    return region_of(cities)
    return 0


def _draw_starts(world: World, ports: list[int], players: int, chance: _Chance) -> tuple[int, ...]:
    """Empty if no fair set turns up."""
    torus = world.torus
    apart = min(torus.width, torus.height) // 3
    count = functools.cache(functools.partial(count_neighbouring_cities, world))
    for _ in range(START_DRAWS if ports else 0):
        starts = tuple(ports[index] for index in chance.draw_below(len(ports), players))
        if all(torus.distance(*pair) >= apart for pair in itertools.combinations(starts, 2)):
            counts = [count(city) for city in starts]
            if min(counts) >= max(1, max(counts) - 1):
                return starts
    return ()
