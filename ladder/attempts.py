"""Starting games on graded maps."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from game import players
from game.models import Game, Player
from game.starting import draft_game, start_game
from ladder.models import Attempt, GradedMap
from ladder.sizes import GRADERS, SIZES

TIME_TO_FINISH = timedelta(hours=24)


def lock(player: Player) -> None:
    """Until the transaction ends, so that two clicks at once start one game."""
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)


def list_open(player: Player | None) -> QuerySet[Attempt]:
    attempts = player.attempts.all() if player else Attempt.objects.none()
    return attempts.filter(game__open__isnull=False).select_related("game")


def draft(graded: GradedMap, player: Player, kind: Game.Kind, **fields: Any) -> Game:
    visibility = (
        players.default_visibility(player.user) if player.user else Game.Visibility.UNLISTED
    )
    settings = GRADERS[graded.size].settings(graded.layout)
    rules = SIZES[graded.size].rules
    fields |= {"kind": kind, "visibility": visibility, "started_at": timezone.now()}
    return draft_game(rules, settings, graded.number, **fields)


def start(game: Game, graded: GradedMap, player: Player, **fields: Any) -> Game:
    """Call inside a transaction that holds the player's lock."""
    start_game(game, {0: player})
    deadline = game.started_at + TIME_TO_FINISH if game.counts_for_ladder else None
    Attempt.objects.create(
        game=game,
        player=player,
        size=graded.size,
        map=graded,
        par=graded.par,
        counts=game.counts_for_ladder,
        **{"deadline": deadline} | fields,
    )
    return game
