"""Recording that someone is to be told. Call these inside the event's own transaction."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from game.lobby.models import Chair, Letter, Topic
from game.lobby.paces import Pace
from game.models import Game, OpenGame, Player, Seat
from game.queues import enqueue
lazy from game.lobby.tasks import send_letters

# Time to come back to the game unprompted, or to arrive from its table.
LIVE_GRACE = timedelta(seconds=30)
CORRESPONDENCE_GRACE = timedelta(seconds=10)


def key_of_invitation(chair: Chair) -> str:
    return f"{Topic.INVITATION}.{chair.key}"


def key_of_turn(topic: str, turn: OpenGame) -> str:
    return f"{topic}.{turn.game_id}.{turn.seat_to_move}.{turn.turn_began_at.timestamp():.6f}"


def low_time(game: Game) -> timedelta:
    return timedelta(seconds=game.turn_seconds / 4)


def record_invitation(chair: Chair, recipient: Player | None) -> None:
    key = key_of_invitation(chair)
    _post_now([Letter(key=key, topic=Topic.INVITATION, player=recipient, chair=chair)])


def forget_earlier_turns(seats: Iterable[Seat], turn: OpenGame) -> None:
    """Most turns end before their letters are due, and this spares the courier those."""
    topics = (Topic.TURN, Topic.LOW_TIME)
    current = [key_of_turn(topic, turn) for topic in topics]
    Letter.objects.filter(seat__in=seats, topic__in=topics).exclude(key__in=current).delete()


def record_turn(seat: Seat, turn: OpenGame) -> None:
    if not (seat.player and seat.player.user_id):
        return
    is_live = Pace(seat.game.turn_seconds, 0).is_live
    times = {Topic.TURN: turn.turn_began_at + (LIVE_GRACE if is_live else CORRESPONDENCE_GRACE)}
    # In a live game, the time would be gone before the warning was read.
    if turn.deadline and not is_live:
        times[Topic.LOW_TIME] = turn.deadline - low_time(seat.game)
    letters = [
        Letter(key=key_of_turn(topic, turn), topic=topic, player=seat.player, seat=seat, due_at=due)
        for topic, due in times.items()
    ]
    Letter.objects.bulk_create(letters, ignore_conflicts=True)


def record_ending(game: Game) -> None:
    letters = [
        Letter(key=f"result.{seat.pk}", topic=Topic.RESULT, player_id=seat.player_id, seat=seat)
        for seat in game.seats.filter(player__user__isnull=False)
    ]
    _post_now(letters)


def _post_now(letters: list[Letter]) -> None:
    for letter in letters:
        letter.due_at = timezone.now()
    Letter.objects.bulk_create(letters, ignore_conflicts=True)
    enqueue(send_letters)
