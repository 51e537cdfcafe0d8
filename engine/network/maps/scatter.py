"""Scatter points evenly over land. Of equal spots or points, the first listed always wins."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from engine.jit import compiled
from engine.network.maps.chance import Stream, draw_below
from engine.network.maps.network import Ints

# Cosine and sine of one part of a full turn, times 2^30, by the number of parts.
_TURNS: Final = {
    1: (1073741824, 0),
    4: (0, 1073741824),
    5: (331804471, 1021189159),
    6: (536870912, 929887697),
    7: (669467078, 839485162),
    8: (759250125, 759250125),
}
# More would settle the points into a honeycomb.
_SETTLING_ROUNDS: Final = 5
_CANDIDATES: Final = 40
_ELBOW_ROOM: Final = 82
_PUSHING_ROUNDS: Final = 12
_FAR: Final = 1 << 30

Spots = NDArray[np.int32]


def rotations(x: int, y: int, order: int) -> list[list[int]]:
    """A point's places as it is turned round (0, 0) in `order` equal steps."""
    points = np.empty((order, 2), np.int64)
    _put_copies(points, 0, x, y, order, *_TURNS[order])
    return points.tolist()


def scatter(stream: Stream, land: Ints, count: int, order: int = 1) -> Ints:
    """Each point is followed by its `order` − 1 rotations round (0, 0)."""
    points = np.empty((count, 2), np.int64)
    # 32 bits hold every squared distance, and let the processor take twice as many at once.
    xs, ys = np.ascontiguousarray(land, np.int32)
    _spread(stream, xs, ys, points, order, *_TURNS[order])
    for _ in range(_SETTLING_ROUNDS):
        _settle(xs, ys, points, order, *_TURNS[order])
    _push_apart(points, order, *_TURNS[order])
    return points


@compiled
def _put_copies(points: Ints, first: int, x: int, y: int, order: int, cos: int, sin: int) -> None:
    """Turning keeps 16 bits of fraction, and only the places are rounded, half up."""
    x, y = x << 16, y << 16
    for point in range(first, first + order):
        points[point, 0] = x + (1 << 15) >> 16
        points[point, 1] = y + (1 << 15) >> 16
        x, y = x * cos - y * sin >> 30, x * sin + y * cos >> 30


@compiled
def _claim(xs: Spots, ys: Spots, points: Ints, point: int, gaps: Spots, nearest: Spots) -> None:
    """Give a point the spots that are nearer to it than to any before."""
    x, y, claimant = np.int32(points[point, 0]), np.int32(points[point, 1]), np.int32(point)
    for spot in range(len(xs)):
        gap = np.int32((xs[spot] - x) * (xs[spot] - x) + (ys[spot] - y) * (ys[spot] - y))
        nearest[spot] = claimant if gap < gaps[spot] else nearest[spot]
        gaps[spot] = min(gap, gaps[spot])


@compiled
def _spread(
    stream: Stream, xs: Spots, ys: Spots, points: Ints, order: int, cos: int, sin: int
) -> None:
    """Put each point on the loneliest of some random spots."""
    gaps, nearest = np.empty_like(xs), np.empty_like(xs)
    gaps.fill(_FAR)
    for first in range(0, len(points), order):
        best = draw_below(stream, len(xs))
        for _ in range(_CANDIDATES):
            spot = draw_below(stream, len(xs))
            if gaps[spot] > gaps[best]:
                best = spot
        _put_copies(points, first, xs[best], ys[best], order, cos, sin)
        for point in range(first, first + order):
            _claim(xs, ys, points, point, gaps, nearest)


@compiled
def _settle(xs: Spots, ys: Spots, points: Ints, order: int, cos: int, sin: int) -> None:
    """Lloyd's step: move each point to the middle of the spots nearest to it, rounded half up."""
    gaps, nearest = np.empty_like(xs), np.empty_like(xs)
    gaps.fill(_FAR)
    for point in range(len(points)):
        _claim(xs, ys, points, point, gaps, nearest)
    sums = np.zeros(3 * len(points), np.int64)
    for spot in range(len(xs)):
        sums[3 * nearest[spot]] += xs[spot]
        sums[3 * nearest[spot] + 1] += ys[spot]
        sums[3 * nearest[spot] + 2] += 1
    for first in range(0, len(points), order):
        x, y, spots = sums[3 * first], sums[3 * first + 1], sums[3 * first + 2]
        if spots:
            x, y = (2 * x + spots) // (2 * spots), (2 * y + spots) // (2 * spots)
            _put_copies(points, first, x, y, order, cos, sin)


@compiled
def _push_apart(points: Ints, order: int, cos: int, sin: int) -> None:
    """Step each point away from any that crowd it, by about a thirtieth of their distance."""
    for _ in range(_PUSHING_ROUNDS):
        for first in range(0, len(points), order):
            x, y = points[first, 0], points[first, 1]
            push_x = push_y = 16
            for other in range(len(points)):
                across, down = x - points[other, 0], y - points[other, 1]
                if across * across + down * down < _ELBOW_ROOM * _ELBOW_ROOM:
                    push_x += across
                    push_y += down
            _put_copies(points, first, x + (push_x >> 5), y + (push_y >> 5), order, cos, sin)
