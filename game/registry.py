"""The games that the site hosts. Nothing else in `game` tells them apart."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from engine.conquest.ruleset import CONQUEST
from engine.conquest.settings import PLAYER_NAMES
from engine.network.ruleset import NETWORK
from engine.network.settings import FACTION_NAMES
from engine.ruleset import RuleSet
from game.conquest import naming as conquest_naming
from game.conquest import tables as conquest_tables
from game.lobby.setup import TableSetup
from game.network import assists, naming, tables

AnyRuleSet = RuleSet[Any, Any, Any, Any]


class GameType(NamedTuple):
    rules: AnyRuleSet
    seat_names: Sequence[str]
    play_template: str
    # These take the settings and the map number, or None while that is hidden.
    title: Callable[[Any, int | None], str]
    links: Callable[[Any, int | None], dict[str, str | None]]
    # For each question that a player may ask, what answers it from the state.
    assists: Mapping[str, Callable[[Any], Any]]
    offered_assists: Sequence[str]
    tables: TableSetup
    # A state's round, seat to move and scores. A long game has it, and one with fog must: see
    # game.keyframes.
    tally: Callable[[Any], tuple[int, int | None, list[int]]] | None = None


GAME_TYPES = {
    NETWORK.name: GameType(
        rules=NETWORK,
        seat_names=FACTION_NAMES,
        play_template="game/play.html",
        title=naming.title,
        links=naming.links,
        assists=assists.ASSISTS,
        offered_assists=("hints", "threats", "sweep", "odds"),
        tables=tables.SETUP,
    ),
    CONQUEST.name: GameType(
        rules=CONQUEST,
        seat_names=PLAYER_NAMES,
        play_template="conquest/play.html",
        title=conquest_naming.title,
        links=conquest_naming.links,
        assists={},
        offered_assists=("thinking",),
        tables=conquest_tables.SETUP,
        tally=CONQUEST.tally,
    ),
}


def warm_up() -> None:
    for game_type in GAME_TYPES.values():
        game_type.rules.warm_up()
