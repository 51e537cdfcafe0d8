"""Changing who may see a game."""

from django.db import transaction

from game import access
from game.models import Game, Player
from game.refusals import Refusal
from replays.archive import NEVER_LISTED

_OPEN_TO_CLOSED = [Game.Visibility.PUBLIC, Game.Visibility.UNLISTED, Game.Visibility.PRIVATE]


def list_choices(game: Game, player: Player | None) -> list[Game.Visibility]:
    """What the player may set; nothing, if they didn't play."""
    if player is None or access.find_seat(game, player) is None:
        return []
    if game.seats.count() > 1:
        # Nobody opens up a game that someone else chose to close.
        return _OPEN_TO_CLOSED[_OPEN_TO_CLOSED.index(Game.Visibility(game.visibility)) :]
    can_be_listed = player.user_id is not None and game.kind not in NEVER_LISTED
    return _OPEN_TO_CLOSED if can_be_listed else _OPEN_TO_CLOSED[1:]


@transaction.atomic
def set_visibility(game: Game, player: Player | None, visibility: str) -> None:
    """Raises Refusal."""
    game = Game.objects.select_for_update().get(pk=game.pk)
    if visibility not in list_choices(game, player):
        raise Refusal("forbidden", "That isn't a choice you have for this game.")
    game.visibility = visibility
    game.save(update_fields=["visibility"])
