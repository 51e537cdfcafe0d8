"""Finding a page of games in a time that doesn't depend on how many there are.

Entries lie on a few dozen shelves (see replays.keys), each indexed in every order. A search takes
one page from each shelf that matches and merges them, so rare filters cost no more than common
ones, and a deep page begins at a key instead of skipping rows.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any, Final, NamedTuple

from django.db import connection
from django.db.models import BigIntegerField, Expression, ExpressionWrapper, F, Prefetch, QuerySet
from django.utils import timezone

from game import access
from game.models import Game, Player, Seat
from replays import keys
from replays.models import Entry

PAGE_SIZE: Final = 24
SORT_KEYS: Final = {"newest": "recency", "fastest": "speed", "comeback": "comeback"}
# Up to this many games between two dates are quicker to sort than to pick out of a sorted index.
FEW_GAMES = 20_000


@dataclass(frozen=True)
class Search:
    player: Player | None = None
    size: str = ""
    layout: str = ""
    map_number: int | None = None
    won: bool | None = None
    since: date | None = None
    until: date | None = None
    sort: str = "newest"
    # The sort key of the last game on the page before.
    after: int | None = None
    # Also the player's games that aren't public, for their own eyes.
    is_own: bool = False


class Page(NamedTuple):
    entries: list[Entry]
    # `after` for the next page, if there is one.
    next_after: int | None


def find_page(search: Search, viewer: Player | None) -> Page:
    found = _find_keys(search)
    ids = [entry_id for _, entry_id in found[:PAGE_SIZE]]
    entries = Entry.objects.in_bulk(ids)
    games = access.visible_games(viewer).filter(pk__in=[each.game_id for each in entries.values()])
    if not search.is_own:
        games = games.filter(visibility=Game.Visibility.PUBLIC)
    seats = Prefetch("seats", Seat.objects.select_related("player__user").order_by("number"))
    visible = games.defer("packed_moves", "secrets").prefetch_related(seats).in_bulk()
    shown = [entries[each] for each in ids if each in entries and entries[each].game_id in visible]
    for entry in shown:
        entry.game = visible[entry.game_id]
    return Page(shown, found[PAGE_SIZE - 1][0] if len(found) > PAGE_SIZE else None)


def _find_keys(search: Search) -> list[tuple[int, int]]:
    """The sort keys and ids of one page and one entry more."""
    ranks_wins = search.sort != "newest"
    if ranks_wins and search.won is False:
        return []
    shelves = keys.list_shelves(search.size, search.layout, True if ranks_wins else search.won)
    if not shelves:
        return []
    rows = _narrow(search, shelves)
    if search.after is not None:
        rows = rows.filter(key__lt=search.after)
    # The ORM can't put a limit inside a union on SQLite, so one shelf's query is repeated by hand.
    first = rows.filter(shelf=-1).order_by("-key").values_list("key", "id")[: PAGE_SIZE + 1]
    sql, values = first.query.sql_with_params()
    union = " UNION ALL ".join([f"SELECT * FROM ({sql}) shelf"] * len(shelves))
    with connection.cursor() as cursor:
        cursor.execute(
            f"{union} ORDER BY 1 DESC LIMIT {PAGE_SIZE + 1}",
            [shelf if value == -1 else value for shelf in shelves for value in values],
        )
        return cursor.fetchall()


def _narrow(search: Search, shelves: list[int]) -> QuerySet[Any]:
    """The matching entries with their sort `key`, put so that the right index is chosen."""
    rows = _filter_entries(search)
    key = SORT_KEYS[search.sort]
    between = rows.filter(**_between("recency", search))
    if search.sort == "newest":
        return between.annotate(key=F(key))
    if search.player or search.map_number is not None:
        return between.annotate(key=_unindexed(key))
    is_dated = search.since or search.until
    if is_dated and between.filter(shelf__in=shelves).values("id")[:FEW_GAMES].count() < FEW_GAMES:
        return between.annotate(key=_unindexed(key))
    return (
        rows.alias(when=_unindexed("recency"))
        .filter(**_between("when", search))
        .annotate(key=F(key))
    )


def _unindexed(column: str) -> Expression:
    """Adding 0 keeps either database from using an index for the column."""
    return ExpressionWrapper(F(column) + 0, BigIntegerField())


def _filter_entries(search: Search) -> QuerySet[Entry]:
    if search.player is not None:
        rows = Entry.objects.filter(player=search.player)
        rows = rows if search.is_own else rows.filter(is_public=True)
    elif search.map_number is not None:
        # The same as `is_listed`, but put so that only the index of maps can serve it.
        rows = Entry.objects.filter(is_first=True, is_public=True)
    else:
        rows = Entry.objects.filter(is_listed=True)
    if search.map_number is not None:
        rows = rows.filter(map_key=keys.map_key(search.map_number))
    # Even one's own game mustn't answer to a map number that is still hidden.
    if search.map_number is not None or not search.is_own:
        rows = rows.filter(opens_at__lte=int(timezone.now().timestamp()))
    return rows


def _between(field: str, search: Search) -> dict[str, int]:
    bounds = {}
    if search.since:
        start = datetime.combine(search.since, time.min, UTC)
        bounds[f"{field}__gte"] = max(keys.recency(start), 0)
    if search.until:
        last_second = datetime.combine(search.until, time(23, 59, 59), UTC)
        bounds[f"{field}__lte"] = max(keys.recency(last_second, 2**keys.SERIAL_BITS - 1), 0)
    return bounds
