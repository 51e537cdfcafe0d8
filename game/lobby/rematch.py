"""The same people and settings again, on a new map, with the seats rotated."""

from django.db import transaction

from engine.ruleset import PLAIN_BOT
from game.lobby import hosting, seating
from game.lobby.hosting import Plan
from game.lobby.models import Chair, Table
from game.models import Game, Player
from game.refusals import Refusal


@transaction.atomic
def offer_or_accept(game: Game, player: Player) -> Table:
    """The first to ask hosts it and invites the rest; asking after that joins. Raises Refusal."""
    game = Game.objects.select_for_update(no_key=True).get(pk=game.pk)
    # A guest who played their own account, and then signed in, has two seats and keeps one.
    numbers = {seat.player: seat.number for seat in game.seats.select_related("player__user")}
    people = {number: person for person, number in numbers.items()}
    if player not in numbers or game.kind != Game.Kind.TABLE:
        raise Refusal("forbidden", "Only someone who played at this table can ask for a rematch.")
    if game.finished_at is None:
        raise Refusal("illegal", "This game isn’t over yet.")
    if offered := Table.objects.filter(rematch_of=game).first():
        seating.sit(offered, player, offered.link_key)
        return offered
    # Whoever went first now goes last.
    order = [*range(1, len(game.computers)), 0]
    own = numbers[player]
    plans = [_plan(people.get(seat), game.computers[seat]) for seat in order if seat != own]
    draft = Table(
        rematch_of=game,
        ruleset=game.ruleset,
        settings=game.type.tables.reseat(game.settings, order),
        turn_seconds=game.turn_seconds,
        reserve_seconds=game.reserve_seconds,
        is_rated=game.counts_for_ladder,
        visibility=game.visibility,
    )
    return hosting.open_table(draft, player, plans, host_chair=order.index(own))


def _plan(person: Player | None, level: str | None) -> Plan:
    if person and (person.user is None or person.user.is_active):
        return Plan(Chair.Kind.INVITED, invitee=person)
    return Plan(Chair.Kind.COMPUTER, level or PLAIN_BOT)
