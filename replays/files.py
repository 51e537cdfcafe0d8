"""A stored game as a replay file."""

from game import dice, history
from game.models import Game
from replays.file_format import FileSeat, FileSecret, ReplayFile, write_replay
from replays.origins import list_names


def dump_replay(game: Game) -> bytes:
    """For a finished game. A map number that is still hidden is left out."""
    map_number = game.shown_map_number
    seats = zip(list_names(game), game.computers, strict=True)
    return write_replay(
        ReplayFile(
            game=game.ruleset,
            rules_version=game.rules_version,
            settings=game.settings,
            map_number=None if map_number is None else str(map_number),
            seats=[FileSeat(None if level else name, level) for name, level in seats],
            secrets=[
                FileSecret(secret["first_move"], secret["key"], dice.commit_to(secret))
                for secret in game.secrets
            ],
            result=history.final_outcome(game),
            moves=history.unpack_moves(game),
        )
    )
