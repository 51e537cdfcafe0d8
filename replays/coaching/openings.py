"""What the play page needs for its assists, retries and challenges."""

from typing import Any

from django.urls import reverse

from game.models import Game
from game.openings import extension
from replays.coaching import duplicates, retries
from replays.coaching.registry import COACHES

_CHALLENGE = "The coach plays this map too, with its own dice. You see both games when yours ends."


@extension
def _add_coaching(game: Game, seat: int | None, opening: dict[str, Any]) -> None:
    if seat is None or game.ruleset not in COACHES:
        return
    is_practice = game.kind == Game.Kind.PRACTICE
    is_challenge = (
        game.kind == Game.Kind.CASUAL and game.finished_at is None and hasattr(game, "duplicate")
    )
    if is_challenge:
        opening |= {"title": f"Duplicate: {opening['title']}", "notice": _CHALLENGE}
    opening["scripts"].append(COACHES[game.ruleset].play_script)
    opening["coaching"] = {
        "used": game.assists_used,
        # Elsewhere it may cost something that the game is marked as assisted.
        "isFriendly": is_practice or game.kind == Game.Kind.CASUAL,
        "isChallenge": is_challenge,
        "retry": retries.describe(game, seat) if is_practice else None,
        "review": reverse("review", args=[game.public_id, seat]) if game.pk else None,
        "comparison": duplicates.find_comparison_url(game) if game.pk else None,
    }
