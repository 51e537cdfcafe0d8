"""What the play page says of a game on a ladder."""

from typing import Any

from django.urls import reverse

from game import openings
from game.models import Game
from ladder import computers, levels
from ladder.models import Attempt

_KINDS = (Game.Kind.LEVEL, Game.Kind.RATED, Game.Kind.DAILY)


@openings.extension
def _extend(game: Game, seat: int | None, opening: dict[str, Any]) -> None:
    attempt = None
    if game.kind in _KINDS:
        attempt = Attempt.objects.filter(game=game).select_related("level", "daily").first()
    if attempt:
        opening["title"] = _title(attempt)
    if seat is None:
        return
    if attempt:
        opening["notice"] = f"{_notice(attempt)} {opening['notice']}".strip()
        # Going on means starting a game, which takes a form; the result brings its own.
        opening["links"] |= {"again": None, "next": None}
    elif game.kind == Game.Kind.RATED:
        rule = f"This game counts, and you have {computers.DAYS_A_TURN} days for each turn."
        opening["notice"] = f"{rule} {opening['notice']}".strip()
    if attempt or game.counts_for_ladder:
        opening["ladderResult"] = reverse("ladder-result", args=[game.public_id])
        opening["scripts"].append("js/ladder/ending.js")


def _title(attempt: Attempt) -> str:
    if attempt.daily:
        return f"{attempt.daily}{'' if attempt.counts else ' (practice)'}"
    if attempt.level:
        return f"Level {attempt.level.number}: {attempt.level.name}"
    return f"Rated {attempt.size.title()}"


def _notice(attempt: Attempt) -> str:
    if attempt.level and attempt.par:
        slower = levels.rounds_for_two_stars(attempt.par)
        return f"Win in {attempt.par} rounds for three stars, or in {slower} for two."
    if not attempt.daily:
        return "This game counts. Left unfinished for 24 hours, it is a loss."
    if attempt.counts:
        return "This is the attempt that counts. The fewer rounds you take, the higher you rank."
    return "This is practice, so it won't be ranked."
