"""What a host does. Each function raises Refusal."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db import transaction

from game.lobby import invitations, tables
from game.lobby.models import Chair, Table
from game.models import Game, Player, new_public_id
from game.refusals import Refusal

MOST_TABLES = 10


class Plan(NamedTuple):
    """What a chair is to be."""

    kind: Chair.Kind
    level: str = ""
    # A player, or a name or address as it was typed. Blank holds the chair for the table's link.
    invitee: Player | str = ""


@transaction.atomic
def open_table(table: Table, host: Player, plans: Sequence[Plan], host_chair: int = 0) -> Table:
    """Store a draft, with a plan for each chair but the host's. With none vacant, it starts."""
    needs_people = any(plan.kind != Chair.Kind.COMPUTER for plan in plans)
    if needs_people and host.hosted.filter(status=Table.Status.WAITING).count() >= MOST_TABLES:
        raise Refusal("limited", f"You have {MOST_TABLES} tables waiting. Cancel one first.")
    table.host = host
    table.is_rated = table.is_rated and not explain_unrated(table)
    if host.user is None:
        table.visibility = tables.most_closed(table.visibility, Game.Visibility.UNLISTED)
    others = [Chair(kind=Chair.Kind.OPEN) for _ in plans]
    own = Chair(kind=Chair.Kind.INVITED, player=host)
    tables.store(table, [*others[:host_chair], own, *others[host_chair:]])
    with tables.changing(table) as locked:
        for chair, plan in zip(others, plans, strict=True):
            _arrange(chair, plan)
    return locked


def explain_unrated(table: Table) -> str:
    """Why the table can't be rated, or nothing if it can."""
    if table.map_number:
        return f"The host chose map {table.map_number} and may know it, so this game is unrated."
    if not table.type.tables.is_standard(table.parsed_settings):
        return "Games with custom settings are unrated."
    if table.host and table.host.user_id is None:
        return "A guest’s table is unrated."
    return ""


def change_chair(table: Table, host: Player, number: int, plan: Plan) -> None:
    """Withdraws any invitation to it, and unseats whoever is in it."""
    with _as_host(table, host) as locked:
        chair = locked.chairs.exclude(player=host).filter(number=number).first()
        if chair is None:
            raise Refusal("malformed", "That isn’t a seat that you can change.")
        _arrange(chair, plan)


def start_now(table: Table, host: Player) -> None:
    with _as_host(table, host) as locked:
        tables.fill_with_computers(locked)


def cancel(table: Table, host: Player) -> None:
    with _as_host(table, host) as locked:
        tables.close(locked, "The host cancelled this table.")


def withdraw_link(table: Table, host: Player) -> None:
    _set_link(table, host, "")


def renew_link(table: Table, host: Player) -> None:
    _set_link(table, host, new_public_id())


def _set_link(table: Table, host: Player, key: str) -> None:
    with _as_host(table, host) as locked:
        locked.link_key = key
        locked.save(update_fields=["link_key"])


@contextlib.contextmanager
def _as_host(table: Table, player: Player) -> Iterator[Table]:
    with tables.changing(table) as locked:
        if locked.host_id != player.pk:
            raise Refusal("forbidden", "Only the host can do that.")
        yield locked


def _arrange(chair: Chair, plan: Plan) -> None:
    chair.clear()
    chair.kind, chair.level = plan.kind, plan.level
    chair.save()
    if plan.invitee:
        invitations.invite(chair, plan.invitee)
