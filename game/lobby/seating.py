"""Who may see a table and sit at it; sitting down, declining and leaving."""

import contextlib
from collections.abc import Sequence

from django.db.models import Q, QuerySet

from game.lobby import relations, tables
from game.lobby.models import Chair, Table
from game.models import Player
from game.refusals import Refusal


def may_see(chairs: Sequence[Chair], player: Player | None) -> bool:
    """Without a link."""
    is_open = any(chair.kind == Chair.Kind.OPEN for chair in chairs)
    return is_open or find_own(chairs, player) is not None


def find_own(chairs: Sequence[Chair], player: Player | None) -> Chair | None:
    """The chair that they sit in, or that is held for them by name."""
    own = (chair for chair in chairs if player and player.pk in (chair.player_id, chair.invited_id))
    return next(own, None)


def choose_chair(table: Table, chairs: Sequence[Chair], player: Player | None, key: str) -> Chair:
    """Where they would sit, holding the link with this key (or none). Raises Refusal."""
    vacant = [chair for chair in chairs if chair.is_vacant]
    held = [chair for chair in vacant if key and chair.kind == Chair.Kind.INVITED]
    choices = [
        *(chair for chair in vacant if player and chair.invited_id == player.pk),
        *(chair for chair in held if chair.address and chair.key == key),
        *(chair for chair in held if not chair.key and table.link_key == key),
        *(chair for chair in vacant if chair.kind == Chair.Kind.OPEN),
    ]
    if not choices:
        raise Refusal("stale", "The seats that are left are held for others.")
    if table.is_rated and not (player and player.user_id):
        raise Refusal("forbidden", "This table is rated, so you need an account to join it.")
    if player and relations.is_kept_from(player, chairs):
        raise Refusal("forbidden", "You can’t join this table.")
    return choices[0]


def sit(table: Table, player: Player, key: str = "") -> None:
    """Safe to repeat. Raises Refusal."""
    try:
        with tables.changing(table) as locked:
            chairs = list(locked.chairs.all())
            if all(chair.player_id != player.pk for chair in chairs):
                chair = choose_chair(locked, chairs, player, key)
                chair.clear()
                chair.player = player
                chair.save()
    except Refusal:
        if not Table.objects.filter(pk=table.pk, game__isnull=False).exists():
            raise
        if not table.chairs.filter(player=player).exists():
            raise Refusal("stale", tables.LAST_SEAT_TAKEN) from None


def leave(table: Table, player: Player | None, key: str = "") -> None:
    """Give up a chair, or decline it. A host who leaves cancels the table. Raises Refusal."""
    with tables.changing(table) as locked:
        chairs = list(locked.chairs.all())
        mailed = (chair for chair in chairs if chair.address and chair.key == key)
        chair = find_own(chairs, player) or next(mailed, None)
        if chair is None:
            return
        if player and player.pk == locked.host_id:
            tables.close(locked, "The host cancelled this table.")
            return
        was_invitation = chair.is_vacant
        chair.clear()
        chair.was_declined = was_invitation
        chair.save()
        if all(each.player_id is None for each in chairs):
            tables.close(locked, "Everyone left this table.")


def tables_of(player: Player) -> QuerySet[Table]:
    """The waiting tables that they sit at or are invited to."""
    chairs = Chair.objects.filter(Q(player=player) | Q(invited=player))
    return Table.objects.filter(status=Table.Status.WAITING, pk__in=chairs.values("table"))


def leave_all(player: Player) -> None:
    for table in tables_of(player).order_by("pk"):
        with contextlib.suppress(Refusal):
            leave(table, player)


def separate(blocker: Player, blocked: Player) -> None:
    """The blocker leaves each table that they share, unless it is their own."""
    for table in tables_of(blocker).filter(pk__in=tables_of(blocked)).order_by("pk"):
        with contextlib.suppress(Refusal):
            leave(table, blocked if table.host_id == blocker.pk else blocker)


def hand_over(guest: Player, player: Player) -> None:
    """A guest has signed in: their chairs and tables become the account's."""
    guest.hosted.update(host=player)
    for table in tables_of(guest).order_by("pk"):
        with contextlib.suppress(Refusal), tables.changing(table) as locked:
            _hand_over_chair(list(locked.chairs.all()), guest, player)
        if relations.is_kept_from(player, list(table.chairs.all())):
            with contextlib.suppress(Refusal):
                leave(table, player)
    guest.chairs.exclude(table__chairs__player=player).update(player=player)


def _hand_over_chair(chairs: list[Chair], guest: Player, player: Player) -> None:
    """If the account has a chair here too, it keeps that one."""
    if (guests := find_own(chairs, guest)) is None:
        return
    own = find_own(chairs, player)
    if guests.is_vacant and own is None:
        guests.invited = player
    else:
        was_seated = not guests.is_vacant
        guests.clear()
        if was_seated:
            own = own or guests
            own.clear()
            own.player = player
            own.save()
    guests.save()
