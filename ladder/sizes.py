"""The ladders that the site has. Nothing else in `ladder` tells the games apart."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from engine.conquest import settings as conquest
from engine.conquest.ruleset import CONQUEST
from engine.network import settings as network
from engine.network.ruleset import NETWORK
from game.conquest.naming import name_size
from game.models import Game
from game.registry import AnyRuleSet
from ladder.grades import Grader
from ladder.network.grader import NetworkGrader


class Size(NamedTuple):
    """One size of one game. Each has stats, and a rating for games between people."""

    slug: str
    title: str
    # Its name among the other sizes of its game.
    tab: str
    rules: AnyRuleSet
    # The layout of a usual game of this size, and None for any other settings.
    find_layout: Callable[[Any], str | None]
    # For rated play against computers: each level's rating, and the settings to draw from.
    computer_ratings: Mapping[str, int] = {}
    duels: Sequence[Any] = ()


# The gaps are the odds of 82.5% and 89% with which each level beats the one below.
_CONQUEST_RATINGS = dict(zip(CONQUEST.computer_levels, (1230, 1500, 1860), strict=True))


def _find_layout(size: str, settings: network.Settings | conquest.Settings) -> str | None:
    return settings.layout if settings.size == size and not settings.is_custom else None


def _network_size(size: str) -> Size:
    return Size(size, size.title(), size.title(), NETWORK, partial(_find_layout, size))


def _conquest_size(size: str) -> Size:
    return Size(
        f"conquest-{size}",
        f"Conquest {name_size(size)}",
        name_size(size),
        CONQUEST,
        partial(_find_layout, size),
        _CONQUEST_RATINGS,
        [CONQUEST.parse_settings({"size": size, "layout": each}) for each in conquest.LAYOUTS],
    )


_ALL = [*map(_network_size, network.SIZES), *map(_conquest_size, conquest.SIZES)]
SIZES = {size.slug: size for size in _ALL}
# The sizes that also have levels, rated maps and a daily.
GRADERS: dict[str, Grader] = {size: NetworkGrader(size) for size in network.SIZES}


def classify(game: Game) -> tuple[str, str] | None:
    """A game's size and layout; None for a custom game."""
    for size in SIZES.values():
        if size.rules is game.rules and (layout := size.find_layout(game.parsed_settings)):
            return size.slug, layout
    return None
