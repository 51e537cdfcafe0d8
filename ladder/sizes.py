"""The ladders that the site has. Nothing else in `ladder` tells the games apart."""

from collections.abc import Callable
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


def _make_size(rules: AnyRuleSet, size: str, slug: str, title: str, tab: str) -> Size:
    def find_layout(settings: network.Settings | conquest.Settings) -> str | None:
        return settings.layout if settings.size == size and not settings.is_custom else None

    return Size(slug, title, tab, rules, find_layout)


_ALL = [
    *(_make_size(NETWORK, size, size, size.title(), size.title()) for size in network.SIZES),
    *(
        _make_size(CONQUEST, size, f"conquest-{size}", f"Conquest {name}", name)
        for size, name in zip(conquest.SIZES, map(name_size, conquest.SIZES), strict=True)
    ),
]
SIZES = {size.slug: size for size in _ALL}
# The sizes that also have levels, rated maps and a daily.
GRADERS: dict[str, Grader] = {size: NetworkGrader(size) for size in network.SIZES}


def classify(game: Game) -> tuple[str, str] | None:
    """A game's size and layout; None for a custom game."""
    for size in SIZES.values():
        if size.rules is game.rules and (layout := size.find_layout(game.parsed_settings)):
            return size.slug, layout
    return None
