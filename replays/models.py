from django.db import models
from django.db.models import Q

from game.models import Game, Player

_SORT_KEYS = ("recency", "speed", "comeback")
_LISTED = Q(is_listed=True)


class Entry(models.Model):
    """One person's finished game, as the archive finds it; see replays.search.

    Each index holds every column that its searches read, so that none visits the table.
    """

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="entries")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        Player, null=True, on_delete=models.SET_NULL, related_name="entries", db_index=False
    )
    rounds = models.PositiveIntegerField()

    # The game's type, size and layout, and whether this person won; see replays.keys.
    shelf = models.BigIntegerField()
    map_key = models.BigIntegerField()
    # Larger comes first in each.
    recency = models.BigIntegerField()
    speed = models.BigIntegerField()
    comeback = models.BigIntegerField()

    # Copied from the game. They only narrow a search: game.access has the last word.
    is_public = models.BooleanField()
    opens_at = models.BigIntegerField()  # the end of any embargo, in Unix seconds
    # The best-placed person stands for the game, so that the archive lists it once.
    is_first = models.BooleanField()
    is_listed = models.BooleanField()  # both public and first

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(
                name="archive_newest",
                fields=["shelf", *_SORT_KEYS, "opens_at", "id"],
                condition=_LISTED,
            ),
            models.Index(
                name="archive_fastest",
                fields=["shelf", "speed", "recency", "opens_at", "id"],
                condition=_LISTED,
            ),
            models.Index(
                name="archive_comeback",
                fields=["shelf", "comeback", "recency", "opens_at", "id"],
                condition=_LISTED,
            ),
            models.Index(
                name="archive_map",
                fields=["map_key", "shelf", *_SORT_KEYS, "opens_at", "id"],
                condition=Q(is_first=True, is_public=True),
            ),
            models.Index(
                name="archive_player",
                fields=["player", "shelf", *_SORT_KEYS, "map_key", "is_public", "opens_at", "id"],
            ),
        ]


class Branch(models.Model):
    """A practice game, which shares its first `cursor` moves with its parent."""

    game = models.OneToOneField(
        Game, primary_key=True, on_delete=models.CASCADE, related_name="branch"
    )
    parent = models.ForeignKey(Game, null=True, on_delete=models.SET_NULL, related_name="branches")
    cursor = models.PositiveIntegerField()


class Upload(models.Model):
    """A game that came from a file. It has no seats, so nothing credits it to an account."""

    game = models.OneToOneField(
        Game, primary_key=True, on_delete=models.CASCADE, related_name="upload"
    )
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="uploads")
    names = models.JSONField()
