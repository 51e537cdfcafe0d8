"""What the archive needs of each game. Nothing else in `replays` tells them apart."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from PIL import Image

from engine.conquest import settings as conquest
from engine.conquest.ruleset import CONQUEST
from engine.network import settings as network
from engine.network.ruleset import NETWORK
from game.models import Game
from replays.conquest import picture as conquest_picture
from replays.conquest import story as conquest_story
from replays.network import picture, story


class ReplayType(NamedTuple):
    template: str
    sizes: Sequence[str]
    layouts: Sequence[str]
    # Settings to their size and layout.
    classify: Callable[[Any], tuple[str, str]]
    # A view, and a width and height.
    draw: Callable[[Any, tuple[int, int]], Image.Image]
    # From 0 to 1, for each seat of a finished game.
    measure_comebacks: Callable[[Game], Sequence[float]]
    # What its scrubber needs of a finished game, for a viewer in this seat.
    describe: Callable[[Game, int | None], dict[str, Any]]


REPLAY_TYPES = {
    NETWORK.name: ReplayType(
        template="replays/network.html",
        sizes=tuple(network.SIZES),
        layouts=network.LAYOUTS,
        classify=attrgetter("size", "layout"),
        draw=picture.draw,
        measure_comebacks=story.measure_comebacks,
        describe=story.describe,
    ),
    CONQUEST.name: ReplayType(
        template="replays/conquest.html",
        sizes=tuple(conquest.SIZES),
        layouts=tuple(conquest.LAYOUTS),
        classify=attrgetter("size", "layout"),
        draw=conquest_picture.draw,
        measure_comebacks=conquest_story.measure_comebacks,
        describe=conquest_story.describe,
    ),
}
