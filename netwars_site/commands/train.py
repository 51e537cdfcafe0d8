"""`netwars train`: teach the coach's network from nothing."""

from pathlib import Path

import click
import numpy as np
import platformdirs
from tqdm import tqdm

from engine.network.coach.brain import WEIGHTS_FILE
from engine.network.coach.training.run import OtherPlan, Plan, Run


@click.command("train", context_settings={"show_default": True})
@click.option("--generations", type=click.IntRange(min=1), default=260, help="How long to train.")
@click.option(
    "--samples",
    type=click.IntRange(1, 100_000),
    default=8000,
    help="How many positions each generation plays.",
)
@click.option("--seed", type=click.IntRange(min=0), default=0, help="Fixes all chance in the run.")
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_cache_path("netwars") / "training",
    help="Where progress is kept. A run that was stopped goes on from there.",
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default=WEIGHTS_FILE,
    show_default="the coach's own weights",
    help="The file that the finished weights replace.",
)
def command(generations: int, samples: int, seed: int, folder: Path, output: Path) -> None:
    """Train the coach by playing against the bots."""
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        run = Run(folder, Plan(samples, seed))
        with tqdm(total=generations, initial=run.progress.generation, unit=" generations") as bar:
            for value_loss, policy_loss in run.train(generations):
                bar.set_postfix(value=value_loss, policy=policy_loss, refresh=False)
                bar.update()
        with output.open("wb") as file:
            np.save(file, run.progress.weights)
    except OtherPlan as refusal:
        raise click.UsageError(f"{refusal} Give those options, or another --folder.") from None
    except OSError as fault:
        raise click.ClickException(str(fault)) from None
    click.echo(f"Wrote {output}")
