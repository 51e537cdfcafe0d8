"""Where a game came from, when it wasn't simply played here."""

from typing import NamedTuple

from django.urls import reverse

from game import access, openings
from game.models import Game, Player
from replays.models import Branch, Upload


class Fork(NamedTuple):
    cursor: int
    # None once the parent is gone, or closed to the viewer.
    parent_url: str | None


def list_names(game: Game) -> list[str | None]:
    """An uploaded game's names are the file's text, and belong to no account."""
    if game.kind == Game.Kind.UPLOADED:
        return Upload.objects.get(game=game).names
    return openings.list_names(game)


def find_fork(game: Game, viewer: Player | None) -> Fork | None:
    branch = Branch.objects.filter(game=game).first() if game.kind == Game.Kind.PRACTICE else None
    if branch is None:
        return None
    parents = access.visible_games(viewer).filter(pk=branch.parent_id or 0)
    if public_id := parents.values_list("public_id", flat=True).first():
        return Fork(branch.cursor, f"{reverse('replay', args=[public_id])}#{branch.cursor}")
    return Fork(branch.cursor, None)
