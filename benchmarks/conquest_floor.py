"""How often each level of Conquest's computer conquers an idle opponent on another island.

Run with `uv run python -m benchmarks.conquest_floor`.
"""

import statistics
from itertools import count, islice
from typing import Final

import click

from engine.conquest.ai.levels import LEVELS
from engine.conquest.settings import LAYOUTS, Settings
from engine.conquest.simulation import IDLE, play_game, starts_overseas

LAST_ROUND: Final = 400


@click.command(context_settings={"show_default": True})
@click.option(
    "--level", "levels", type=click.Choice(list(LEVELS)), multiple=True, default=[*LEVELS]
)
@click.option("--maps", type=click.IntRange(min=1), default=100, help="Of each layout.")
@click.option("--first-map", type=click.IntRange(min=1), default=1001)
def main(levels: tuple[str, ...], maps: int, first_map: int) -> None:
    for layout in LAYOUTS:
        settings = Settings(layout=layout)
        numbers = list(islice((n for n in count(first_map) if starts_overseas(settings, n)), maps))
        for level in levels:
            rounds, missed = [], []
            for index, number in enumerate(numbers):
                seated = [IDLE, level] if index % 2 else [level, IDLE]
                result = play_game(settings, number, seated, LAST_ROUND)
                if result.winner == seated.index(level):
                    rounds.append(result.rounds)
                else:
                    missed.append(number)
            turns = f", median turn {statistics.median_low(rounds)}" if rounds else ""
            click.echo(f"{level}, {layout}: won {len(rounds)} of {maps}{turns}, missed {missed}")


if __name__ == "__main__":
    main()
