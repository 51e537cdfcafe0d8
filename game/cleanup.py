"""Clearing away what guests left behind."""

from datetime import timedelta

from django.core.management import call_command
from django.db.models import Exists, OuterRef
from django.utils import timezone

from game.models import Game, Player, Seat

ABANDONED_AFTER = timedelta(days=30)
_BATCH = 500


def clean_up() -> None:
    """Finished games stay, since their links may have been shared."""
    long_ago = timezone.now() - ABANDONED_AFTER
    accounts = Seat.objects.filter(game=OuterRef("pk"), player__user__isnull=False)
    abandoned = Game.objects.filter(~Exists(accounts), open__turn_began_at__lt=long_ago)
    idle_guests = Player.objects.filter(user=None, seats=None, created_at__lt=long_ago)
    # A batch at a time, so that no move waits long for SQLite's lock.
    for rows in (abandoned, idle_guests):
        while batch := list(rows.values_list("pk", flat=True)[:_BATCH]):
            rows.filter(pk__in=batch).delete()
    call_command("clearsessions")
