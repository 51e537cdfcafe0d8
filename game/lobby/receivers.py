"""How the lobby follows what happens elsewhere on the site."""

from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.urls import reverse

from game import openings, players, results, signals
from game.lobby import hosting, news, relations, seating
from game.lobby.mail import letters
from game.lobby.models import Table
from game.models import Block, Game, OpenGame, Player


@receiver(signals.turn_passed)
def _tell_of_turn(game: Game, turn: OpenGame, **_: Any) -> None:
    seats = list(game.seats.exclude(player=None).select_related("player"))
    movers = [s for s in seats if s.number == turn.seat_to_move and not turn.computer_due_at]
    news.announce_waiting(
        game.get_absolute_url(),
        [seat.player_id for seat in seats if seat.player_id],
        [seat.player_id for seat in movers if seat.player_id],
    )
    letters.forget_earlier_turns(seats, turn)
    for seat in movers:
        letters.record_turn(seat, turn)


@results.listener("lobby")
def _record_result(game: Game) -> None:
    if game.kind == Game.Kind.TABLE:
        if game.is_between_people:
            relations.record_placings(game)
        _clear_table(game)


@receiver(signals.called_off)
def _clear_table(game: Game, **_: Any) -> None:
    Table.objects.filter(game=game).delete()
    if game.is_between_people:
        people = game.seats.exclude(player=None).values_list("player", flat=True)
        news.announce(news.LOBBY)
        news.announce_waiting(game.get_absolute_url(), people)
        letters.record_ending(game)


@receiver(post_save, sender=Block)
def _keep_apart(instance: Block, **_: Any) -> None:
    seating.separate(instance.blocker, instance.blocked)
    relations.unfollow(instance.blocker, instance.blocked)
    relations.unfollow(instance.blocked, instance.blocker)


@receiver(players.guest_merged)
def _adopt_guest(guest: Player, player: Player, **_: Any) -> None:
    relations.inherit_blocks(guest, player)
    seating.hand_over(guest, player)


@receiver(pre_delete, sender=Player)
def _leave_tables(instance: Player, **_: Any) -> None:
    seating.leave_all(instance)


@openings.extension
def _add_table_features(game: Game, seat: int | None, opening: dict[str, Any]) -> None:
    if game.kind != Game.Kind.TABLE:
        return
    opening["links"] |= {"again": None, "next": None}
    if table := Table.objects.filter(game=game).exclude(map_number="").first():
        opening["notice"] = f"{hosting.explain_unrated(table)} {opening['notice']}".strip()
    if seat is not None:
        opening["links"]["rematch"] = reverse("rematch", args=[game.public_id])
        opening["scripts"].append("js/lobby/play.js")
