"""What the archive needs of each game. Nothing else in `replays` tells them apart."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from PIL import Image

from engine.network import settings as network
from engine.network.ruleset import NETWORK
from engine.ruleset import Outcome
from replays.network import measures, picture


class ReplayType(NamedTuple):
    template: str
    sizes: Sequence[str]
    layouts: Sequence[str]
    seat_names: Sequence[str]
    # Settings to their size and layout.
    classify: Callable[[Any], tuple[str, str]]
    # A view, and a width and height.
    draw: Callable[[Any, tuple[int, int]], Image.Image]
    # These take the first view and every event. A comeback, for a seat, runs from 0 to 1.
    measure_comeback: Callable[[Any, Sequence[Any], int], float]
    find_highlights: Callable[[Any, Sequence[Any], Outcome, int | None], Any]


REPLAY_TYPES = {
    NETWORK.name: ReplayType(
        template="replays/network.html",
        sizes=tuple(network.SIZES),
        layouts=network.LAYOUTS,
        seat_names=network.FACTION_NAMES,
        classify=attrgetter("size", "layout"),
        draw=picture.draw,
        measure_comeback=measures.measure_comeback,
        find_highlights=measures.find_highlights,
    )
}
