"""What a letter says. It is written as it is sent, so one that is out of date is never sent."""

from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.urls import reverse

from game import clocks, history, presence
from game.lobby import hosting
from game.lobby.mail import letters
from game.lobby.models import Chair, Letter, Topic
from game.lobby.paces import describe_span
from game.models import OpenGame, Seat


class Content(NamedTuple):
    subject: str
    lines: Sequence[str]
    button: str
    path: str


class NotYet(Exception):
    """An outage gave time back, so the letter is due this many seconds later."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


def write(letter: Letter) -> Content | None:
    """None if there is no longer anything to say. Raises NotYet."""
    if letter.chair:
        is_current = letter.key == letters.key_of_invitation(letter.chair)
        return _invite(letter.chair) if is_current and letter.chair.table.is_waiting else None
    seat = letter.seat
    assert seat is not None
    content = _report(seat) if letter.topic == Topic.RESULT else _remind(letter, seat)
    return None if _is_looking(seat) else content


def _invite(chair: Chair) -> Content | None:
    table = chair.table
    earlier = Seat.objects.filter(game__rematch_table=table, player__invitations=chair).first()
    if earlier and _is_looking(earlier):
        return None
    what = "a rematch" if table.rematch_of_id else "a game"
    lines = [
        f"{table.host} is holding a seat for you in Netwars, a strategy game in the browser.",
        f"{table.title}, {table.pace}, {'rated' if table.is_rated else 'unrated'}.",
        *([hosting.explain_unrated(table)] if table.map_number else []),
    ]
    path = reverse("invitation", args=[chair.key])
    return Content(f"{table.host} invites you to {what}", lines, "See the table", path)


def _remind(letter: Letter, seat: Seat) -> Content | None:
    game = seat.game
    turn = OpenGame.objects.filter(pk=game.pk).first()
    if turn is None or letter.key != letters.key_of_turn(letter.topic, turn):
        return None
    lines = [f"It’s your turn in {game.title}, against {_name_opponents(seat)}."]
    subject = f"Your turn against {_name_opponents(seat)}"
    if turn.deadline:
        left = clocks.seconds_left(turn)
        lines.append(f"You have {describe_span(left)} left.")
        if letter.topic == Topic.LOW_TIME:
            if (early := left - letters.low_time(game).total_seconds()) > 1:
                raise NotYet(early)
            subject = f"Time is running out against {_name_opponents(seat)}"
    return Content(subject, lines, "Play your turn", game.get_absolute_url())


def _report(seat: Seat) -> Content:
    game, opponents = seat.game, _name_opponents(seat)
    if game.is_called_off:
        lines = [f"Someone never made their first move in {game.title}, so it has no result."]
        subject = f"Your game against {opponents} was called off"
        return Content(subject, lines, "Find another game", reverse("lobby"))
    outcome = history.final_outcome(game)
    place = f"came {ordinal(outcome.ranks[seat.number])}"
    verdict = "won" if outcome.is_won_by(seat.number) else place
    seats = sorted(_list_seats(seat), key=lambda each: outcome.ranks[each.number])
    lines = [
        f"{game.title} ended in round {outcome.rounds}.",
        *(f"{ordinal(outcome.ranks[each.number])}: {_name(each)}" for each in seats),
    ]
    subject = f"You {verdict} against {opponents}"
    return Content(subject, lines, "See the game", game.get_absolute_url())


def _is_looking(seat: Seat) -> bool:
    return presence.is_looking(seat.game, seat.number)


def _list_seats(seat: Seat) -> list[Seat]:
    return list(seat.game.seats.select_related("player__user").order_by("number"))


def _name(seat: Seat) -> str:
    return str(seat.player or "a former player")


def _name_opponents(seat: Seat) -> str:
    *most, last = (_name(other) for other in _list_seats(seat) if other != seat)
    return f"{', '.join(most)} and {last}" if most else last
