"""The games that the site hosts. Nothing else in `game` tells them apart."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from engine.network.ruleset import NETWORK
from engine.ruleset import RuleSet
from game.lobby.setup import TableSetup
from game.network import assists, naming, tables

AnyRuleSet = RuleSet[Any, Any, Any, Any]


class GameType(NamedTuple):
    rules: AnyRuleSet
    play_template: str
    # These take the settings and the map number, or None while that is hidden.
    title: Callable[[Any, int | None], str]
    links: Callable[[Any, int | None], dict[str, str | None]]
    # For each question that a player may ask, what answers it from the state.
    assists: Mapping[str, Callable[[Any], Any]]
    tables: TableSetup


GAME_TYPES = {
    NETWORK.name: GameType(
        NETWORK, "game/play.html", naming.title, naming.links, assists.ASSISTS, tables.SETUP
    )
}


def warm_up() -> None:
    for game_type in GAME_TYPES.values():
        game_type.rules.warm_up()
