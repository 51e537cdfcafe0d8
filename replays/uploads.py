"""Storing a game from a replay file."""

from itertools import chain

from django.db import transaction
from django.utils import timezone

from game import history, keyframes
from game.models import Game, Keyframe, Player
from game.starting import draft_game
from replays.archive import add_entries
from replays.file_format import ReplayFile
from replays.models import Upload
from replays.verification import Verified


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
    first = history.first_moment(game)._replace(shown=())
    later = (move.after for move in history.replay(game, first, replay.moves))
    frames = keyframes.draft_all(game, chain([first], later))
    best = min(game.people_seats or [0], key=replay.result.ranks.__getitem__)
    with transaction.atomic():
        game.save()
        Keyframe.objects.bulk_create(frames)
        keyframes.thin(game)
        Upload.objects.create(game=game, player=player, names=[seat.name for seat in replay.seats])
        add_entries(game, {best: player.pk})
    return game


def is_uploader(game: Game, player: Player | None) -> bool:
    if game.kind != Game.Kind.UPLOADED or player is None:
        return False
    return Upload.objects.filter(game=game, player=player).exists()
