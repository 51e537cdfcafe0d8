"""Maps, made from their settings and number alone, in whole numbers so that they never change."""

from collections.abc import Callable
from typing import Final, NamedTuple

from engine.network.maps.chance import Stream, new_stream
from engine.network.maps.deal import deal
from engine.network.maps.grid import make_grid
from engine.network.maps.network import Ints, Network
from engine.network.maps.organic import make_archipelago, make_mirrored, make_organic, make_ring
from engine.network.settings import LAYOUTS, SIZES, Settings

# A layout gives None when its draw came out badly, and is asked again.
_LAYOUTS: Final[dict[str, Callable[[Settings, Stream], Network | None]]] = {
    "grid": make_grid,
    "organic": make_organic,
    "archipelago": make_archipelago,
    "ring": make_ring,
    "mirrored": make_mirrored,
}


class Map(NamedTuple):
    xy: Ints  # in reading order, y downwards; a typical link is 100 long
    links: Ints  # sorted pairs, the lower node first
    owners: Ints
    armies: Ints


def make_map(settings: Settings, number: int) -> Map:
    stream = new_stream(_seed(settings, number))
    while True:
        network = _LAYOUTS[settings.layout](settings, stream)
        if network and (dealt := deal(settings, network, stream)):
            return Map(network.xy, network.links, *dealt)


def _seed(settings: Settings, number: int) -> int:
    size, layout = SIZES[settings.size].nodes, LAYOUTS.index(settings.layout)
    return size << 48 | layout << 40 | settings.factions << 32 | number
