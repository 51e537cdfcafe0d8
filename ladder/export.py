"""The ladder's part of an account's download."""

from collections.abc import Iterator
from typing import Any

import msgspec
from django.db.models import F

from ladder.models import Attempt, RatingChange, Standing


def list_files(user: Any) -> Iterator[tuple[str, bytes]]:
    """No map numbers, since some are still secret. Each game's own file has its number."""
    attempts = Attempt.objects.filter(player__user=user).order_by("pk")
    changes = RatingChange.objects.filter(player__user=user).order_by("pk")
    game_name = F("game__public_id")
    content = {
        "standings": Standing.objects.filter(player__user=user).values("table", "figures"),
        "attempts": attempts.values(
            *("size", "counts", "is_won", "rounds", "stars"),
            game_name=game_name,
            level_number=F("level__number"),
            day=F("daily__day"),
        ),
        "ratings": changes.values("table", game_name=game_name, rating=F("mu")),
    }
    encoded = msgspec.json.encode({name: list(rows) for name, rows in content.items()})
    yield "ladder.json", msgspec.json.format(encoded)
