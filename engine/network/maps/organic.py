"""The layouts of scattered points. They differ in the shape of their land."""

from math import isqrt
from typing import Final

import numpy as np

from engine.network.maps.chance import Stream, draw_below
from engine.network.maps.land import bowl, hills, lattice, lowest, radius_for, squared_distances
from engine.network.maps.network import Ints, Network
from engine.network.maps.planar import Flags, link_points
from engine.network.maps.scatter import scatter
from engine.network.settings import SIZES, Settings

_RING_RADII: Final = {"classic": 260, "large": 380, "epic": 550}
_FEWEST_ISLANDS: Final = {"classic": 3, "large": 4, "epic": 6}
_STRAIT: Final = 100
_SMALLEST_ISLAND: Final = 5


def make_organic(settings: Settings, stream: Stream) -> Network | None:
    radius = radius_for(settings.nodes)
    spots = lattice(radius * 6 // 5, radius * 5 // 4)
    heights = bowl(spots, SIZES[settings.size]) + hills(stream, spots, radius, 6, radius // 2)
    return link_points(scatter(stream, lowest(spots, heights, settings.nodes), settings.nodes))


def make_ring(settings: Settings, stream: Stream) -> Network | None:
    radius = _RING_RADII[settings.size]
    spots = lattice(radius * 3 // 2, radius * 8 // 5)
    heights = bowl(spots, SIZES[settings.size]) + hills(stream, spots, radius, 6, radius) // 6
    land = lowest(spots, np.abs(heights - radius**2), settings.nodes)
    points = scatter(stream, land, settings.nodes)
    has_middle = squared_distances(points.T, 0, 0).min() > radius**2 // 4
    return link_points(points) if has_middle else None


def make_mirrored(settings: Settings, stream: Stream) -> Network | None:
    radius, order = radius_for(settings.nodes), settings.factions
    spots = lattice(radius * 5 // 4, radius * 5 // 4)
    heights = squared_distances(spots, 0, 0)
    # The innermost node needs room for its own rotations.
    is_dry = heights > (16 * order - 50) ** 2
    heights += (order - 2) * hills(stream, spots, radius, 2, 2 * radius // order, order)
    land = lowest(spots[:, is_dry], heights[is_dry], settings.nodes)
    return link_points(scatter(stream, land, settings.nodes, order), order=order)


def make_archipelago(settings: Settings, stream: Stream) -> Network | None:
    size, radius = SIZES[settings.size], radius_for(settings.nodes)
    count = _FEWEST_ISLANDS[settings.size] + draw_below(stream, 2)
    half_width = radius + _STRAIT // 3
    spots = lattice(half_width, half_width * size.rows // size.columns)
    jitter = [draw_below(stream, radius // 2) - radius // 4 for _ in range(2 * count)]
    centres = scatter(stream, spots, count) + np.reshape(jitter, (count, 2))
    distances = np.stack([squared_distances(spots, x, y) for x, y in centres])
    shores = [_clear_of_straits(distances, centres, island) for island in range(count)]

    # Islands share out the nodes by their area.
    areas = np.cumsum([0, *map(np.count_nonzero, shores)])
    shares = np.diff(areas * settings.nodes // areas[-1])
    if shares.min() < _SMALLEST_ISLAND:
        return None
    relief = hills(stream, spots, radius, 2 * count, radius // 3)
    points = [
        scatter(stream, lowest(spots[:, shore], heights[shore], share), share)
        for shore, heights, share in zip(shores, distances + relief, shares, strict=True)
    ]
    return link_points(np.vstack(points), np.repeat(np.arange(count), shares))


def _clear_of_straits(distances: Ints, centres: Ints, island: int) -> Flags:
    """The spots on an island's side of the midline to every other, by at least half a strait."""
    spans = [isqrt(square) for square in squared_distances(centres.T, *centres[island])]
    return (distances - distances[island] >= _STRAIT * np.c_[spans]).all(axis=0)
