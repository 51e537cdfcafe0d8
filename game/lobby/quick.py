"""Quick play: one click for a seat, and computers in those still empty after a short wait."""

import contextlib
from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from game.lobby import seating, tables
from game.lobby.models import Chair, QuickQueue, Table
from game.lobby.paces import PACES, Pace
from game.models import Game, Player
from game.refusals import Refusal
from game.registry import GAME_TYPES, AnyRuleSet

_SAME_CLICK = timedelta(seconds=5)


@transaction.atomic
def find_table(rules: AnyRuleSet, player: Player) -> Table:
    QuickQueue.objects.select_for_update().get_or_create(ruleset=rules.name)
    if already := _find_earlier(rules, player):
        return already
    settings = rules.parse_settings({})
    draft = Table(
        is_quick=True,
        ruleset=rules.name,
        settings=msgspec.to_builtins(settings),
        visibility=Game.Visibility.PUBLIC,
        **_usual_pace(rules)._asdict(),
    )
    for table in _list_suitable(draft, player):
        with contextlib.suppress(Refusal):
            seating.sit(table, player)
            return table
    tables.store(draft, [Chair(kind=Chair.Kind.OPEN) for _ in range(rules.count_seats(settings))])
    seating.sit(draft, player)
    return draft


def _usual_pace(rules: AnyRuleSet) -> Pace:
    return PACES[GAME_TYPES[rules.name].tables.usual_pace]


def _find_earlier(rules: AnyRuleSet, player: Player) -> Table | None:
    """Where an earlier click led: a table that still waits, or a game that has only just begun."""
    is_waiting = Q(status=Table.Status.WAITING, is_quick=True)
    is_new = Q(game__started_at__gt=timezone.now() - _SAME_CLICK, game__finished_at=None)
    usual = Table.objects.filter(ruleset=rules.name, turn_seconds=_usual_pace(rules).turn_seconds)
    return usual.filter(is_waiting | is_new, chairs__player=player).first()


def _list_suitable(wanted: Table, player: Player) -> list[Table]:
    """Hosts' tables of the same kind that lack only this player, and then quick play's own."""
    alike = Table.objects.filter(
        status=Table.Status.WAITING,
        turn_seconds=wanted.turn_seconds,
        ruleset=wanted.ruleset,
        map_number="",
    ).exclude(chairs__player=player)
    wish = player.user.game_visibility if player.user else Game.Visibility.PUBLIC

    def suits(table: Table) -> bool:
        vacant = [chair.kind for chair in table.chairs.all() if chair.is_vacant]
        is_discreet = tables.most_closed(wish, table.visibility) == table.visibility
        return table.settings == wanted.settings and vacant == [Chair.Kind.OPEN] and is_discreet

    found = alike.order_by("is_quick", "pk").prefetch_related("chairs")
    return [table for table in found if table.is_quick or suits(table)]
