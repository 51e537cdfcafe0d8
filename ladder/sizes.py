"""The ladders that the site has. Nothing else in `ladder` tells the games apart."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.network import settings as network
from engine.network.ruleset import NETWORK
from game.models import Game
from game.registry import AnyRuleSet
from ladder.grades import Grader
from ladder.network.grader import NetworkGrader


class Size(NamedTuple):
    """One size of one game. Each has stats, and a rating for games between people."""

    slug: str
    title: str
    rules: AnyRuleSet
    # The layout of a usual game of this size, and None for any other settings.
    find_layout: Callable[[Any], str | None]


def _network_size(size: str) -> Size:
    def find_layout(settings: network.Settings) -> str | None:
        return settings.layout if settings.size == size and not settings.is_custom else None

    return Size(size, size.title(), NETWORK, find_layout)


SIZES = {size.slug: size for size in map(_network_size, network.SIZES)}
# The sizes that also have levels, rated maps and a daily.
GRADERS: dict[str, Grader] = {size: NetworkGrader(size) for size in network.SIZES}


def classify(game: Game) -> tuple[str, str] | None:
    """A game's size and layout; None for a custom game."""
    for size in SIZES.values():
        if size.rules is game.rules and (layout := size.find_layout(game.parsed_settings)):
            return size.slug, layout
    return None
