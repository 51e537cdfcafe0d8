"""`netwars simulate`: play games without the site."""

import os
from collections.abc import Callable, Iterable
from typing import Any, Final

import click

from engine.conquest import settings as worlds
from engine.conquest.ai.levels import BEST
from engine.conquest.simulation import PLAYERS
from engine.conquest.turns import LAST_ROUND
from engine.network import settings as maps
from engine.network.coach.players import EFFORTS
from netwars_site.simulating import conquest, network
from netwars_site.simulating.running import ALL, Row, format_rows, refuse

# For each game, what plays it and the options that only it has.
_GAMES: Final[dict[str, tuple[Callable[..., list[Row]], tuple[str, ...]]]] = {
    "network": (network.simulate, ("factions", "short", "player", "effort", "boards")),
    "conquest": (conquest.simulate, ("levels", "swap_seats", "rounds")),
}


def _choice(name: str, choices: Iterable[str], text: str) -> Any:
    """An option whose default is its first choice."""
    listed = list(choices)
    return click.option(
        name, type=click.Choice(listed, case_sensitive=False), default=listed[0], help=text
    )


def _either(in_network: Iterable[str], in_conquest: Iterable[str]) -> str:
    return f"Network: {', '.join(in_network)}. Conquest: {', '.join(in_conquest)}. Or {ALL}."


@click.command("simulate", context_settings={"show_default": True})
@_choice("--game", _GAMES, "Which game to play.")
@click.option(
    "--size",
    show_default=f"classic, or {worlds.Settings().size}",
    help=f"The size of the maps. {_either(maps.SIZES, worlds.SIZES)}",
)
@click.option(
    "--layout",
    show_default=f"grid, or {worlds.Settings().layout}",
    help=f"Their layout. {_either(maps.LAYOUTS, worlds.LAYOUTS)}",
)
@click.option(
    "--games",
    type=click.IntRange(1, maps.MAX_MAP_NUMBER),
    show_default=f"{network.DEFAULT_GAMES} or each board once; Conquest: {conquest.DEFAULT_GAMES}",
    help="How many games to play.",
)
@click.option(
    "--first-map",
    type=click.IntRange(min=1),
    default=1,
    help="The first game's map number. The others count up from it.",
)
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="How many cores to use.")
@click.option("--each", is_flag=True, help="Print one JSON line a game instead of the table.")
@click.option(
    "--factions",
    type=click.IntRange(maps.MIN_FACTIONS, maps.MAX_FACTIONS),
    show_default="the size's own",
    help="Network: how many factions play.",
)
@click.option(
    "--short", is_flag=True, help="Network: win with two thirds of the nodes, not four fifths."
)
@_choice("--player", ("bot", "coach"), "Network: who plays seat 0.")
@_choice("--effort", EFFORTS, "Network: how hard the coach thinks.")
@click.option(
    "--boards",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    help="Network: play the boards in this JSON Lines file (- is standard input).",
)
@click.option(
    "--levels",
    default=f"{BEST},{BEST}",
    help=f"Conquest: who plays each seat, with commas between, from {', '.join(PLAYERS)}.",
)
@click.option("--swap-seats", is_flag=True, help="Conquest: play each map from every seat.")
@click.option(
    "--rounds",
    type=click.IntRange(1, LAST_ROUND),
    default=LAST_ROUND,
    help="Conquest: stop a game after this turn.",
)
def command(
    game: str,
    size: str | None,
    layout: str | None,
    games: int | None,
    first_map: int,
    jobs: int,
    each: bool,
    **options: Any,
) -> None:
    """Play games without the site, and print how they went."""
    for other, (_, names) in _GAMES.items():
        if other != game:
            refuse(f"can only go with --game {other}", *names)
    simulate, names = _GAMES[game]
    own = {name: options[name] for name in names}
    rows = simulate(size, layout, games, first_map, min(jobs, os.cpu_count() or 1), each, **own)
    if not each:
        click.echo(format_rows(rows))
