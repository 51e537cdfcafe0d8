"""People who use the lobby through its pages."""

from allauth.account.models import EmailAddress
from django.test import Client

from game import results
from game.lobby.models import Table
from game.models import Game
from tests.games import new_player, play


class Person:
    """A guest, or with a name an account whose address is confirmed."""

    def __init__(self, name=None):
        self.client = Client()
        if name:
            self.player = new_player(name)
            self.address = f"{name.lower()}@example.org"
            EmailAddress.objects.create(user=self.player.user, email=self.address, verified=True)
            self.client.force_login(self.player.user)

    def get(self, path):
        return self.client.get(path, follow=True)

    def post(self, path, **fields):
        return self.client.post(path, fields, follow=True)

    def ask_for_table(self, *seats, **fields):
        """A seat is "open", a level, or "invited" and then whom."""
        for number, seat in enumerate(seats, start=2):
            who, _, invitee = seat.partition(" ")
            fields |= {f"seat{number}-who": who, f"seat{number}-invitee": invitee}
        return self.post("/tables/new/", **{"pace": "rapid", "visibility": "public"} | fields)

    def host(self, *seats, **fields):
        page = self.ask_for_table(*seats, **fields)
        assert page.status_code == 200, page.context["form"].errors
        return Table.objects.latest("pk")

    def act(self, place, action, **fields):
        """At a table, or at a link to one."""
        path = place if isinstance(place, str) else place.get_absolute_url()
        return self.post(path, action=action, **fields)

    def seat_in(self, game):
        return game.seats.get(player=self.player).number


def link_of(table):
    return f"/join/{Table.objects.get(pk=table.pk).link_key}/"


def game_of(table):
    return Game.objects.get(table=table)


def list_seated(table):
    return [str(chair.player) for chair in table.chairs.all() if chair.player]


def start_between(host, other, **fields):
    table = host.host("open", **fields)
    other.act(table, "join")
    return game_of(table)


def finish(game, *leavers):
    """They resign in this order, so the last finishes ahead."""
    for person in leavers:
        play(game, "resign", person.seat_in(game))
    results.deliver()
    game.refresh_from_db()
    return game
