"""A table's life: opened, changed under its lock, and then started or closed."""

import contextlib
import secrets
from collections.abc import Iterator, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from engine.ruleset import PLAIN_BOT
from game import signals
from game.lobby import news
from game.lobby.models import Chair, Table
from game.models import Game
from game.refusals import Refusal
from game.starting import draft_game, start_game

QUICK_WAIT = timedelta(seconds=20)
LIVE_WAIT = timedelta(hours=1)
CORRESPONDENCE_WAIT = timedelta(days=7)
# So that an old link can still say what became of its table.
_KEPT_WHEN_CLOSED = timedelta(days=7)

LAST_SEAT_TAKEN = "Someone else took the last seat."
_OPEN_TO_CLOSED = Game.Visibility.values


def store(table: Table, chairs: Sequence[Chair]) -> None:
    """Call inside a transaction, and follow with `changing`."""
    wait = LIVE_WAIT if table.pace.is_live else CORRESPONDENCE_WAIT
    table.due_at = timezone.now() + (QUICK_WAIT if table.is_quick else wait)
    table.save()
    for number, chair in enumerate(chairs):
        chair.table, chair.number = table, number
    Chair.objects.bulk_create(chairs)


@contextlib.contextmanager
def changing(table: Table) -> Iterator[Table]:
    """Lock and reread a waiting table. Afterwards start it if it is full, and tell everyone.

    Raises Refusal.
    """
    with transaction.atomic():
        locked = Table.objects.select_for_update().filter(pk=table.pk).first()
        if locked is None:
            raise Refusal("stale", "This table is gone.")
        if not locked.is_waiting:
            raise Refusal("stale", locked.why_closed or "This table’s game has started.")
        invited_before = _list_invited(locked)
        yield locked
        chairs = list(locked.chairs.select_related("player__user"))
        if locked.is_waiting and not any(chair.is_vacant for chair in chairs):
            _start(locked, chairs)
        news.announce(news.LOBBY, news.group_of_table(locked.public_id))
        news.announce_waiting(locked.get_absolute_url(), invited_before, _list_invited(locked))


def close(table: Table, why: str) -> None:
    """Call while `changing`."""
    table.why_closed, table.rematch_of = why, None
    table.chairs.update(invited=None, address="")
    _stop_waiting(table, Table.Status.CLOSED)


def fill_with_computers(table: Table) -> None:
    """Call while `changing`."""
    vacant = table.chairs.filter(player=None).exclude(kind=Chair.Kind.COMPUTER)
    vacant.update(kind=Chair.Kind.COMPUTER, level=PLAIN_BOT, invited=None, address="", key="")


def settle_due_tables() -> None:
    due = Table.objects.filter(due_at__lte=timezone.now())
    for table in due.filter(status=Table.Status.WAITING):
        with contextlib.suppress(Refusal), changing(table) as locked:
            if locked.is_quick:
                fill_with_computers(locked)
            else:
                close(locked, "This table expired before it filled.")


def delete_old_tables() -> None:
    Table.objects.filter(status=Table.Status.CLOSED, due_at__lte=timezone.now()).delete()


def most_closed(*visibilities: str) -> str:
    return max(visibilities, key=_OPEN_TO_CLOSED.index)


def _start(table: Table, chairs: list[Chair]) -> None:
    if table.rematch_of_id is None:
        secrets.SystemRandom().shuffle(chairs)
    people = {seat: chair.player for seat, chair in enumerate(chairs) if chair.player}
    is_shared = len(people) > 1
    has_guests = any(person.user is None for person in people.values())
    rules = table.type.rules
    settings = table.type.tables.reseat(table.settings, [chair.number for chair in chairs])
    game = draft_game(
        rules,
        rules.parse_settings(settings),
        int(table.map_number or table.type.tables.draw_map_number()),
        kind=Game.Kind.TABLE,
        computers=[None if chair.player else chair.level for chair in chairs],
        # Someone alone with computers keeps nobody waiting.
        turn_seconds=table.turn_seconds * is_shared,
        reserve_seconds=table.reserve_seconds * is_shared,
        counts_for_ladder=(table.is_rated or table.is_quick) and is_shared and not has_guests,
        visibility=table.visibility,
        hides_map_number=rules.has_fog and not table.map_number,
    )
    if table.is_quick:
        # Nobody chose this table, so everyone's own setting is kept to.
        wishes = (p.user.game_visibility if p.user else "unlisted" for p in people.values())
        game.visibility = most_closed(*wishes)
    table.game = start_game(game, people)
    _stop_waiting(table, Table.Status.LIVE if is_shared else Table.Status.CLOSED)
    if is_shared:
        signals.turn_passed.send(Game, game=game, turn=game.open)


def _stop_waiting(table: Table, status: Table.Status) -> None:
    table.status, table.due_at = status, timezone.now() + _KEPT_WHEN_CLOSED
    table.save()


def _list_invited(table: Table) -> list[int]:
    return list(table.chairs.exclude(invited=None).values_list("invited", flat=True))
