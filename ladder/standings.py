"""Tables of players by score, the same for levels, dailies and ratings."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Count, F, QuerySet

from game.models import Follow, Player
from ladder import admission
from ladder.models import Standing

PAGE_SIZE = 25


class Row(NamedTuple):
    rank: int | None  # None while a new account waits to be listed
    name: str
    figures: dict[str, Any]
    is_own: bool
    result_number: int


@dataclass
class Page:
    number: int
    rows: list[Row]
    has_next: bool
    own: Row | None

    @property
    def own_page(self) -> int | None:
        return (self.own.rank - 1) // PAGE_SIZE + 1 if self.own and self.own.rank else None

    @property
    def shown_rows(self) -> list[Row]:
        """With the viewer's row above or below them, if it is on another page."""
        if self.own is None or self.own in self.rows:
            return self.rows
        is_above = (self.own_page or self.number) < self.number
        return [self.own, *self.rows] if is_above else [*self.rows, self.own]


def name_table(*parts: object) -> str:
    return ":".join(map(str, parts))


def find(table: str, player: Player | None) -> Standing | None:
    return Standing.objects.filter(table=table, player=player).first() if player else None


def post(table: str, player: Player, score: int, result_number: int, **figures: Any) -> None:
    """Set an account's row. Guests have none."""
    if player.user_id is None:
        return
    row = {"score": score, "result_number": result_number, "figures": figures}
    Standing.objects.update_or_create(
        table=table, player=player, defaults=row | {"is_listed": admission.is_listed(player)}
    )


def read_page(table: str, number: int, viewer: Player | None, only_followed: bool = False) -> Page:
    listed, first = _listed(table), (number - 1) * PAGE_SIZE
    if only_followed and viewer:
        followed = Follow.objects.filter(follower=viewer).values_list("followed", flat=True)
        # Found by player first, or a database may walk the whole table in order to find a few.
        rows_of = Standing.objects.filter(table=table, player__in=[viewer.pk, *followed])
        listed = Standing.objects.filter(pk__in=list(rows_of.values_list("pk", flat=True)))
        listed = listed.filter(is_listed=True)
    in_order = listed.order_by("-score", "result_number", "player_id")
    players = list(in_order.values_list("player_id", flat=True)[first : first + PAGE_SIZE + 1])
    on_page = Standing.objects.filter(table=table, player__in=players[:PAGE_SIZE]).annotate(
        name=F("player__user__username"), is_active=F("player__user__is_active")
    )
    found = {each.player_id: each for each in on_page if each.is_active}
    rows = [
        Row(rank, each.name, each.figures, each.player_id == _pk(viewer), each.result_number)
        for rank, player in enumerate(players[:PAGE_SIZE], first + 1)
        if (each := found.get(player))
    ]
    own = next((row for row in rows if row.is_own), None)
    if own is None and viewer and (standing := find(table, viewer)):
        rank = _rank_among(listed, standing)
        own = Row(rank, str(viewer), standing.figures, True, standing.result_number)
    return Page(number, rows, len(players) > PAGE_SIZE, own)


def rank_of(standing: Standing) -> int | None:
    return _rank_among(_listed(standing.table), standing)


def count_scores(table: str) -> dict[int, int]:
    return dict(_listed(table).values_list("score").annotate(count=Count("*")).order_by("-score"))


def _listed(table: str) -> QuerySet[Standing]:
    return Standing.objects.filter(table=table, is_listed=True)


def _rank_among(listed: QuerySet[Standing], own: Standing) -> int | None:
    if not own.is_listed:
        return None
    # Three plain ranges of the index, where one condition with ORs would scan all of it.
    level = listed.filter(score=own.score)
    ahead = (
        listed.filter(score__gt=own.score),
        level.filter(result_number__lt=own.result_number),
        level.filter(result_number=own.result_number, player_id__lt=own.player_id),
    )
    return 1 + sum(rows.count() for rows in ahead)


def _pk(player: Player | None) -> int | None:
    return player.pk if player else None
