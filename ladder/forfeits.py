"""Walking away from a counted game loses it."""

import contextlib
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from engine.ruleset import RESIGN
from game import moves, uptime
from game.models import OpenGame
from game.refusals import Refusal
from ladder.models import Attempt

# Nobody is cut off in the middle of a turn, or just after the bots kept them waiting.
TIME_FOR_A_TURN = timedelta(minutes=10)


def forfeit_overdue() -> None:
    now = timezone.now()
    overdue = OpenGame.objects.filter(
        game__in=Attempt.objects.filter(deadline__lte=now).values("game"),
        computer_due_at=None,
        turn_began_at__lte=now - TIME_FOR_A_TURN,
    )
    for turn in overdue.annotate(due=F("game__attempt__deadline")).select_related("game"):
        if turn.due + uptime.time_lost_since(turn.game.started_at) <= now:
            # Refused only if the game has just ended or moved on; then the next sweep looks again.
            with contextlib.suppress(Refusal):
                moves.make_move(turn.game, turn.seat_to_move, RESIGN, after=0)
