"""Keeping the archive's entries in step with games and players."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import F
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from game import history, results
from game.models import Game, Player
from game.players import guest_merged
from replays import keys
from replays.models import Entry, Upload
from replays.registry import REPLAY_TYPES

NEVER_LISTED = (Game.Kind.PRACTICE, Game.Kind.UPLOADED)


@results.listener("archive")
def archive_game(game: Game) -> None:
    # Locked, so that a change of visibility made just now can't be missed.
    game = Game.objects.select_for_update().get(pk=game.pk)
    add_entries(game, dict(game.seats.values_list("number", "player_id")))


def add_entries(game: Game, player_ids: Mapping[int, int | None]) -> None:
    """An entry for each of these seats of a finished game."""
    assert game.finished_at is not None
    kind, outcome = REPLAY_TYPES[game.ruleset], history.final_outcome(game)
    comebacks = kind.measure_comebacks(game)
    recency = keys.recency(game.finished_at, game.pk)
    size, layout = kind.classify(game.parsed_settings)
    standing = sorted(player_ids, key=outcome.ranks.__getitem__)
    for seat in standing:
        Entry.objects.create(
            game=game,
            seat=seat,
            player_id=player_ids[seat],
            rounds=outcome.rounds,
            shelf=keys.shelf(game.ruleset, size, layout, won=outcome.is_won_by(seat)),
            map_key=keys.map_key(int(game.map_number)),
            recency=recency,
            speed=keys.speed(outcome.rounds, recency),
            comeback=keys.comeback(comebacks[seat], recency),
            is_first=seat == standing[0],
            is_listed=seat == standing[0] and _is_public(game),
            **_copy_access(game),
        )


def _is_public(game: Game) -> bool:
    return game.visibility == Game.Visibility.PUBLIC and game.kind not in NEVER_LISTED


def _copy_access(game: Game) -> dict[str, Any]:
    opens_at = int(game.embargo_until.timestamp()) if game.embargo_until else 0
    return {"is_public": _is_public(game), "opens_at": opens_at}


@receiver(post_save, sender=Game)
def _follow_game(instance: Game, created: bool, **_: Any) -> None:
    if not created:
        is_listed = F("is_first") if _is_public(instance) else False
        instance.entries.update(is_listed=is_listed, **_copy_access(instance))


@receiver(guest_merged)
def _follow_guest(guest: Player, player: Player, **_: Any) -> None:
    Entry.objects.filter(player=guest).update(player=player)
    Upload.objects.filter(player=guest).update(player=player)


@receiver(pre_delete, sender=Player)
@transaction.atomic
def _delete_uploads(instance: Player, **_: Any) -> None:
    Game.objects.filter(upload__player=instance).delete()
