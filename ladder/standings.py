"""Tables of players by score, the same for levels, dailies and ratings."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from django.db.models import Count, F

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


class Ranking:
    """The listed rows of a table, in order."""

    def __init__(self, table: str) -> None:
        self.table = table
        self._rows = Standing.objects.filter(table=table, is_listed=True)
        self._counts: dict[int, int] | None = None

    def count_scores(self) -> dict[int, int]:
        """For the whole table, the best first. Pages and ranks then need no scan of their own."""
        by_score = self._rows.values_list("score").order_by("-score")
        self._counts = dict(by_score.annotate(count=Count("*")))
        return self._counts

    def read_page(self, number: int, viewer: Player | None) -> Page:
        first = (number - 1) * PAGE_SIZE
        players, own_id = self._list_players(first, PAGE_SIZE + 1), viewer.pk if viewer else None
        on_page = Standing.objects.filter(
            table=self.table, player__in=[*players[:PAGE_SIZE], own_id]
        ).annotate(name=F("player__user__username"), is_active=F("player__user__is_active"))
        found = {each.player_id: each for each in on_page if each.is_active}

        def make_row(rank: int | None, player: int) -> Row:
            each = found[player]
            return Row(rank, each.name, each.figures, player == own_id, each.result_number)

        ranked = enumerate(players[:PAGE_SIZE], first + 1)
        rows = [make_row(rank, player) for rank, player in ranked if player in found]
        own = next((row for row in rows if row.is_own), None)
        if own is None and own_id in found:
            own = make_row(self.rank_of(found[own_id]), own_id)
        return Page(number, rows, len(players) > PAGE_SIZE, own)

    def rank_of(self, own: Standing) -> int | None:
        return 1 + self._count_ahead(own) if own.is_listed else None

    def _count_ahead(self, own: Standing) -> int:
        if self._counts is None:
            higher = self._rows.filter(score__gt=own.score).count()
        else:
            higher = sum(count for score, count in self._counts.items() if score > own.score)
        # Counted apart, since with both in one condition a database scans the whole table.
        earlier = self._rows.filter(score=own.score, result_number__lte=own.result_number).exclude(
            result_number=own.result_number, player_id__gte=own.player_id
        )
        return higher + earlier.count()

    def _list_players(self, skipped: int, count: int) -> list[int]:
        rows = self._rows if self._counts is None else self._rows.none()
        for score, tied in (self._counts or {}).items():
            if tied > skipped:
                rows = self._rows.filter(score__lte=score)
                break
            skipped -= tied
        in_order = rows.order_by("-score", "result_number", "player_id")
        return list(in_order.values_list("player_id", flat=True)[skipped : skipped + count])


class FollowedRanking(Ranking):
    """Just someone and the people they follow."""

    def __init__(self, table: str, follower: Player) -> None:
        super().__init__(table)
        followed = Follow.objects.filter(follower=follower).values("followed")
        own = Player.objects.filter(pk=follower.pk).values("pk")
        # Sifted and sorted here, or a database may walk the whole table in order to find a few.
        rows = Standing.objects.filter(table=table, player__in=followed.union(own))
        fields = rows.values_list("is_listed", "score", "result_number", "player_id")
        in_order = sorted((-score, *rest) for is_listed, score, *rest in fields if is_listed)
        self._players = [player for *_, player in in_order]

    def _count_ahead(self, own: Standing) -> int:
        return len(list(takewhile(lambda player: player != own.player_id, self._players)))

    def _list_players(self, skipped: int, count: int) -> list[int]:
        return self._players[skipped : skipped + count]
