"""The lists on the lobby and the home page, in a fixed number of queries each."""

from typing import Any

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from game.lobby import relations, seating
from game.lobby.models import Chair, Table
from game.lobby.paces import Pace, describe_span
from game.models import Game, Player, Seat

SHOWN_TABLES = 24
SHOWN_GAMES = 12

Card = dict[str, Any]


def list_open_tables(viewer: Player | None) -> list[Card]:
    """Others' tables with a seat for anyone; the fastest clocks first, and then the newest."""
    chairs = Chair.objects.filter(table=OuterRef("pk"))
    has_room = Exists(chairs.filter(kind=Chair.Kind.OPEN, player=None))
    found = Table.objects.filter(has_room, status=Table.Status.WAITING)
    if viewer:
        unwanted = {viewer.pk, *relations.list_avoided(viewer)}
        found = found.exclude(
            Exists(chairs.filter(Q(player__in=unwanted) | Q(invited__in=unwanted)))
        )
    shown = _with_people(found).order_by("turn_seconds", "-pk")[:SHOWN_TABLES]
    return [_describe_table(table, viewer) for table in shown]


def list_own_tables(viewer: Player | None) -> list[Card]:
    """Invitations first."""
    found = _with_people(seating.tables_of(viewer)).order_by("-pk") if viewer else ()
    cards = [_describe_table(table, viewer) for table in found]
    return sorted(cards, key=lambda card: not card["is_invitation"])


def list_live_games() -> list[Card]:
    live = Table.objects.filter(
        status=Table.Status.LIVE, game__visibility=Game.Visibility.PUBLIC, game__finished_at=None
    )
    ids = list(live.order_by("turn_seconds", "-pk").values_list("game", flat=True)[:SHOWN_GAMES])
    games = Game.objects.filter(pk__in=ids).order_by("turn_seconds", "-pk")
    return [_describe_game(game, None) for game in games.prefetch_related(_people("seats"))]


def count_live_games() -> int:
    return Table.objects.filter(status=Table.Status.LIVE).count()


def list_own_games(viewer: Player | None) -> list[Card]:
    """Those where people wait on the viewer first, by deadline, and last those where they wait."""
    if viewer is None:
        return []
    games = Game.objects.filter(seats__player=viewer, open__isnull=False).select_related("open")
    latest_first = games.order_by("-open__turn_began_at").prefetch_related(_people("seats"))
    cards = [_describe_game(game, viewer) | _describe_turn(game, viewer) for game in latest_first]
    return sorted(cards, key=lambda card: (not card["is_my_turn"], card["urgency"]))


def _describe_table(table: Table, viewer: Player | None) -> Card:
    chairs = list(table.chairs.all())
    own = seating.find_own(chairs, viewer)
    return {
        "url": table.get_absolute_url(),
        "title": table.title,
        "pace": str(table.pace),
        "is_rated": table.is_rated,
        "is_quick": table.is_quick,
        "has_chosen_map": bool(table.map_number),
        "people": [str(chair.player) for chair in chairs if chair.player],
        "pips": sorted(chair.state for chair in chairs),
        "vacancies": sum(chair.is_vacant for chair in chairs),
        "is_seated": own is not None and not own.is_vacant,
        "is_invitation": own is not None and own.is_vacant,
    }


def _describe_game(game: Game, viewer: Player | None) -> Card:
    others = [seat.player for seat in game.seats.all() if not viewer or seat.player != viewer]
    return {
        "url": game.get_absolute_url(),
        "title": game.title,
        "started": game.started_at,
        "pace": str(Pace(game.turn_seconds, game.reserve_seconds)),
        "is_rated": game.counts_for_ladder,
        "people": [str(player or "a former player") for player in others],
    }


def _describe_turn(game: Game, viewer: Player) -> Card:
    turn = game.open
    movers = [seat.player for seat in game.seats.all() if seat.number == turn.seat_to_move]
    left = (turn.deadline - timezone.now()).total_seconds() if turn.deadline else None
    return {
        "is_my_turn": movers == [viewer] and turn.computer_due_at is None,
        "time_left": "" if left is None else describe_span(left),
        "urgency": float("inf") if left is None else left,
    }


def _with_people(found: QuerySet[Table]) -> QuerySet[Table]:
    return found.prefetch_related(_people("chairs"))


def _people(places: str) -> Prefetch[Any]:
    rows = Chair.objects.all() if places == "chairs" else Seat.objects.order_by("number")
    return Prefetch(places, rows.select_related("player__user"))
