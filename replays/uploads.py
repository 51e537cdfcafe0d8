"""Storing a game from a replay file."""

from django.db import transaction
from django.utils import timezone

from game import history
from game.models import Game, Player
from game.starting import draft_game
from replays.archive import add_entries
from replays.file_format import ReplayFile
from replays.models import Upload
from replays.verification import Verified


@transaction.atomic
def store_upload(replay: ReplayFile, verified: Verified, player: Player) -> Game:
    """The game writes no result, so nothing that counts games ever hears of it."""
    game = draft_game(
        verified.rules,
        verified.settings,
        verified.map_number,
        kind=Game.Kind.UPLOADED,
        visibility=Game.Visibility.UNLISTED,
        computers=[seat.computer for seat in replay.seats],
        secrets=verified.secrets,
        finished_at=timezone.now(),
        packed_moves=history.pack_moves(replay.moves),
        final_state=verified.rules.dump(verified.final_state),
    )
    game.save()
    Upload.objects.create(game=game, player=player, names=[seat.name for seat in replay.seats])
    best = min(game.people_seats or [0], key=replay.result.ranks.__getitem__)
    add_entries(game, {best: player.pk})
    return game


def is_uploader(game: Game, player: Player | None) -> bool:
    if game.kind != Game.Kind.UPLOADED or player is None:
        return False
    return Upload.objects.filter(game=game, player=player).exists()
