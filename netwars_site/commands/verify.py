"""`netwars verify`: check a replay file without the site."""

from typing import BinaryIO

import click

from game.registry import GAME_TYPES
from replays.file_format import MAX_BYTES, BadReplay, read_replay
from replays.summaries import describe_result
from replays.verification import verify


@click.command("verify")
@click.argument("file", type=click.File("rb"))
def command(file: BinaryIO) -> None:
    """Rebuild the game in a replay FILE, check its dice, and print its result."""
    try:
        replay = read_replay(file.read(MAX_BYTES + 1))
        verified = verify(replay)
    except BadReplay as error:
        raise click.ClickException(str(error)) from None
    title = GAME_TYPES[replay.game].title(verified.settings, verified.map_number)
    result = describe_result(replay.game, replay.result, [seat.name for seat in replay.seats])
    click.echo(f"{title}: {result}.")
    click.echo(f"Moves: {len(replay.moves):,}, all legal.")
    for secret in replay.secrets:
        click.echo(f"Dice from move {secret.first_move} match the commitment {secret.commitment}.")
