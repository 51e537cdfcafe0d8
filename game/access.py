"""Who may see a game, and who may get help in it. Every route asks here."""

import enum

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.utils import timezone

from game.models import Game, Player, Seat
from game.refusals import Refusal


class Assist(enum.StrEnum):
    HINTS = "hints"
    THREATS = "threats"
    SWEEP = "sweep"
    ODDS = "odds"
    THINKING = "thinking"


# These make a game assisted.
COACHING = (Assist.HINTS, Assist.THREATS, Assist.THINKING)


def visible_games(viewer: Player | None) -> QuerySet[Game]:
    """Games that the viewer may open, given the address."""
    is_free = Q(embargo_until__isnull=True) | Q(embargo_until__lte=timezone.now())
    is_shared = ~Q(visibility=Game.Visibility.PRIVATE)
    games = Game.objects.filter(is_called_off=False)
    if viewer is None:
        return games.filter(is_shared & is_free)
    seats = Seat.objects.filter(player=viewer)
    has_seat = Exists(seats.filter(game=OuterRef("pk")))
    has_played = Exists(
        seats.filter(game__embargo=OuterRef("embargo"), game__finished_at__isnull=False)
    )
    return games.filter(has_seat | is_shared & (is_free | has_played))


def find_game(public_id: str, viewer: Player | None) -> Game:
    """Raises Http404, so that a closed game looks like one that doesn't exist."""
    game = visible_games(viewer).filter(public_id=public_id).first()
    if game is None:
        raise Http404("There is no such game.")
    return game


def find_seat(game: Game, viewer: Player | None) -> int | None:
    if viewer is None:
        return None
    return game.seats.filter(player=viewer).values_list("number", flat=True).first()


def list_assists(game: Game) -> list[str]:
    """What the game allows: never coaching where it counts, and only odds between people."""
    if game.is_between_people:
        barred = {*COACHING, Assist.SWEEP}
    else:
        barred = {*COACHING} if game.counts_for_ladder else set()
    return [assist for assist in game.assists_allowed if assist not in barred]


def check_assist(game: Game, player: Player | None, assist: Assist) -> None:
    """Raises Refusal."""
    if assist not in list_assists(game):
        raise Refusal("forbidden", "That assist isn't allowed in this game.")
    if assist in COACHING:
        check_coach_is_free(game, player)


def check_coach_is_free(game: Game, player: Player | None) -> None:
    """No coach, on any copy of a map, while a game on it counts for them. Raises Refusal."""
    if player is None:
        return
    counted = Seat.objects.filter(
        player=player,
        game__open__isnull=False,
        game__counts_for_ladder=True,
        game__ruleset=game.ruleset,
        game__map_number=game.map_number,
    )
    if counted.exists():
        raise Refusal(
            "forbidden", "The coach is off on this map until your counted game on it ends."
        )
