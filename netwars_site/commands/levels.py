"""`netwars levels`: make the levels that ship with the site."""

import click
from tqdm import tqdm

from engine.network.settings import SIZES
lazy from ladder.network import level_making as making
lazy from ladder.network.grader import NetworkGrader
lazy from ladder.network.names import LEVEL_NAMES


@click.command()
@click.option(
    "--size", "sizes", multiple=True, type=click.Choice(list(SIZES)), help="The default is all."
)
@click.option("--afresh", is_flag=True, help="Pick every map again, as a new panel needs.")
def command(sizes: tuple[str, ...], afresh: bool) -> None:
    """Make the shipped levels (for developers).

    Picks any level that is missing, then has the coach set par on each that its present weights
    haven't played. Every step is saved, so it can be stopped and run again.
    """
    coach = making.digest_coach()
    for size in sizes or SIZES:
        grader = NetworkGrader(size)
        levels = [] if afresh or not grader.levels_file.exists() else grader.shipped_levels()
        if missing := len(LEVEL_NAMES[size]) - len(levels):
            graded = making.grade_candidates(grader)
            candidates = list(tqdm(graded, f"{size}: candidates", making.CANDIDATES))
            picks = making.pick_levels(grader, candidates, levels)
            for level in tqdm(picks, f"{size}: levels", missing):
                levels.append(level)
                making.save_levels(grader.levels_file, levels)
        for level in tqdm([each for each in levels if each.coach != coach], f"{size}: par"):
            trial = grader.try_coach(level.grade.layout, level.grade.number)
            if trial.par is None:
                raise click.ClickException(
                    f"The coach lost all {trial.games} games on {level.name}, so it has no par."
                )
            level.trial, level.coach = trial, coach
            making.save_levels(grader.levels_file, levels)
        click.echo(f"{len(levels)} levels are in {grader.levels_file}")
