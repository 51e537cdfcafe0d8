"""Every address and socket message, tried by every kind of visitor."""

import json
from typing import get_args
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.contrib import admin
from django.core.cache import cache
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve, reverse
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from benchmarks.client import Visitor
from game import wire
from game.lobby.mail.addresses import make_unsubscribe_path
from game.models import Block
from game.urls import socket_patterns
from replays.file_format import read_replay
from replays.files import dump_replay
from replays.uploads import store_upload
from replays.verification import verify
from tests.game.conquest.wars import finished_war, new_war
from tests.game.lobby.people import Person, link_of
from tests.games import finished_game, new_game, new_player, new_table_game, play
from tests.people import PASSWORD

ROLES = ("stranger", "guest", "other", "owner", "staff")

# The owner's games are private. A POST's query is its form. One status stands for all five.
#                                                    stranger guest other owner staff
PAGES = """
GET  /                                                    200
GET  /demo/                                               200
GET  /rules/                                              200
GET  /conquest/                                           200
POST /conquest/?size=32x32                                302
GET  /conquest/rules/                                     200
GET  /conquest/world/                                     200
GET  /tutorial/                                           200
GET  /tutorial/moves/?dice=1&actions=end                  200
GET  /manifest.webmanifest                                200
GET  /service-worker.js                                   200
GET  /health/                                             503
GET  /metrics/                                            403 403 403 403 200
GET  /admin/                                              302 302 302 302 200
GET  /play/                                               302
GET  /play/nonsense/                                      400
GET  /play/classic/grid/1/                                200
POST /play/classic/grid/1/                                200
GET  /games/{open}/                                       404 404 404 200 404
POST /games/{shared}/seats/1/block/                       404 404 404 200 404
POST /games/{shared}/seats/1/report/                      400
GET  /games/{war}/                                        200
POST /games/{war}/seats/1/thinking/                       403 403 403 200 403
POST /games/{open}/seats/1/thinking/                      404
POST /games/{ended}/rematch/                              404 404 404 200 404
GET  /lobby/                                              200
POST /lobby/quick/                                        302
GET  /lobby/next/                                         302
GET  /tables/new/                                         200
GET  /tables/new/preview/                                 200
GET  /tables/{table}/                                     404 404 404 200 404
POST /tables/{table}/?action=cancel                       404 404 404 302 404
GET  {link}                                               200 200 200 302 200
POST /players/partner/relation/?action=follow             302
POST /blocks/{block}/lift/                                302 302 404 302 404
POST /mail/                                               302
GET  {unsubscribe}                                        200
GET  /mail/stop/forged/                                   400
GET  /players/owner/                                      200
GET  /replays/                                            200
GET  /replays/upload/                                     200
GET  /replays/{won}/                                      404 404 404 200 404
GET  /replays/{won}/data/                                 404 404 404 200 404
GET  /replays/{open}/data/                                404
GET  /replays/{open}/download/                            404
GET  /replays/{open}/last-round/                          404 404 404 200 404
GET  /replays/{war}/turns/0/                              404
GET  /replays/{war}/last-round/                           404 404 404 200 404
GET  /replays/{won}/turns/0/                              404
GET  /replays/{fought}/                                   404 404 404 200 404
GET  /replays/{fought}/turns/0/                           404 404 404 200 404
GET  /replays/{fought}/turns/0/seats/1/                   404 404 404 200 404
GET  /replays/{fought}/turns/0/seats/1/thinking/          404 404 404 200 404
GET  /replays/{fought}/reviews/0/                         404
GET  /replays/{fought}/duplicate/                         404
GET  /replays/{won}/board.webp                            404 404 404 200 404
GET  /replays/{won}/preview.jpg                           404 404 404 200 404
GET  /replays/{won}/download/                             404 404 404 200 404
POST /replays/{won}/practice/?cursor=0                    404 404 404 302 404
POST /replays/{public}/practice/?cursor=0                 302
POST /replays/{public}/visibility/?visibility=private     403 403 403 302 403
POST /replays/{uploaded}/delete/                          404 404 404 302 404
GET  /replays/{won}/reviews/0/                            404 404 404 200 404
POST /replays/{won}/reviews/0/                            404 404 404 200 404
POST /replays/{won}/reviews/0/retry/1/                    404 404 404 400 404
GET  /replays/{won}/duplicate/                            404 404 404 200 404
GET  /replays/{won}/duplicate/data/                       404 404 404 200 404
GET  /duplicate/play/classic/grid/1/                      200
GET  /ladder/                                             302
GET  /ladder/classic/                                     200
GET  /ladder/classic/levels/1/                            200
POST /ladder/classic/levels/2/                            403
GET  /ladder/classic/levels/1/board.webp                  200
GET  /ladder/classic/rated/                               200
GET  /ladder/classic/people/                              200
GET  /ladder/conquest-32x32/computers/                    200
POST /ladder/conquest-32x32/computers/?level=bot          302
GET  /ladder/conquest-32x32/people/                       200
GET  /ladder/results/{won}/                               404 404 404 202 404
GET  /daily/                                              200
GET  /daily/{today}/classic/                              200
GET  /daily/2999-01-01/classic/                           404
GET  /daily/2999-01-01/classic/board.webp                 404
GET  /accounts/                                           302 302 200 200 200
GET  /accounts/login/                                     200 200 302 302 302
GET  /accounts/logout/                                    302 302 200 200 200
GET  /accounts/signup/                                    200 200 302 302 302
GET  /accounts/closed/                                    200
POST /accounts/preferences/                               403 403 400 400 400
POST /accounts/download/                                  302 302 200 200 200
GET  /accounts/delete/                                    302 302 200 200 200
GET  /accounts/email/                                     302 302 200 200 200
GET  /accounts/email/confirm/forged/                      302 302 200 200 200
GET  /accounts/connections/                               302 302 200 200 200
GET  /accounts/name/                                      302
GET  /accounts/cancelled/                                 200
GET  /accounts/password/change/                           302
GET  /accounts/password/set/                              302 302 200 200 200
GET  /accounts/password/reset/                            200
GET  /accounts/password/reset/done/                       200
GET  /accounts/password/reset/1-forged/                   200
"""
PAGE_ROWS = [line.split() for line in PAGES.strip().splitlines()]

SYNC = {"type": "sync", "after": 0}
# An address, a message, what the owner gets back, and what each of the others does.
SOCKET_ROWS = [
    ("games/{private}", SYNC, "moves", [4404] * 4),
    ("games/{public}", SYNC, "moves", ["moves"] * 4),
    (
        "games/{public}",
        {"type": "assist", "assist": "odds", "after": 0},
        "assist",
        ["declined"] * 4,
    ),
    ("games/{public}", {"type": "say", "text": "Hello"}, "chat", ["declined"] * 4),
    ("games/{public}", {"type": "move", "after": 0, "action": "end"}, "moves", ["refused"] * 4),
    ("games/{war}", {"type": "ask", "question": "unit 4", "after": 0}, "answer", ["declined"] * 4),
    ("games/{war}", {"type": "play-on", "after": 0}, "declined", ["declined"] * 4),
    ("lobby", {}, "alive", ["alive"] * 4),
    ("tables/000000000000", {}, "alive", ["alive"] * 4),
    ("waiting", {}, "waiting", [4404, "waiting", "waiting", "waiting"]),
]


def list_routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).removeprefix("^")
        # Django's admin guards its own pages; the test below tries each of ours.
        if isinstance(pattern, URLResolver) and route != "admin/":
            yield from list_routes(pattern.url_patterns, route)
        else:
            yield route


@pytest.fixture
def people(db, fresh_limits):
    cache.clear()
    people = {role: Person(role if role in ROLES[2:] else None) for role in ROLES}
    people["guest"].post("/play/classic/grid/1/")
    staff = people["staff"].player.user
    staff.is_staff = staff.is_superuser = True
    staff.save()
    return people


def furnish(owner):
    player, partner, private = owner.player, new_player("partner"), {"visibility": "private"}
    won, ended = finished_game(player, **private), new_table_game([player, partner], **private)
    for seat in (0, 1):
        play(ended, "resign", seat)
    replay = read_replay(dump_replay(won))
    table = owner.host("invited partner", **private)
    owner.client.get("/daily/")  # draws the day's maps once, where no rollback undoes it
    games = {
        "open": new_game(player, **private),
        "shared": new_table_game([player, partner], **private),
        "ended": ended,
        "won": won,
        "public": finished_game(player, visibility="public"),
        "uploaded": store_upload(replay, verify(replay), player),
        "table": table,
        "war": new_war(player, visibility="public"),
        "fought": finished_war(player, rounds=1, **private),
    }
    return {name: game.public_id for name, game in games.items()} | {
        "link": link_of(table),
        "block": Block.objects.create(blocker=player, blocked=new_player()).pk,
        "unsubscribe": make_unsubscribe_path(player, "", "turn"),
        "today": timezone.now().date(),
    }


def test_every_address_has_a_row_and_answers_each_visitor_as_it_says(people):
    names, tried, wrong = furnish(people["owner"]), set(), []
    for method, template, *statuses in PAGE_ROWS:
        address = urlsplit(template.format(**names))
        tried.add(resolve(address.path).route)
        answers = []
        for person in people.values():
            cookies = person.client.cookies.output(header="")
            with transaction.atomic():
                ask = getattr(person.client, method.lower())
                answers.append(str(ask(address.path, dict(parse_qsl(address.query))).status_code))
                transaction.set_rollback(True)
            person.client.cookies.clear()
            person.client.cookies.load(cookies)
        if answers != statuses * (len(ROLES) // len(statuses)):
            wrong.append(f"{method} {template} {' '.join(answers)}")
    assert not wrong, "\n".join(wrong)
    assert set(list_routes(get_resolver().url_patterns)) == tried


def test_only_staff_open_the_admins_pages(people):
    for model in admin.site._registry:
        page = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert [one.client.get(page).status_code for one in people.values()] == [302] * 4 + [200]


def test_every_socket_and_message_has_a_row():
    paths = [f"sockets/{row[0].format(private='a', public='a', war='a')}/" for row in SOCKET_ROWS]
    assert all(any(pattern.resolve(path) for path in paths) for pattern in socket_patterns)
    sent = {message.get("type") for _, message, *_ in SOCKET_ROWS}
    assert sent >= {request.__struct_config__.tag for request in get_args(wire.Request)}


def ask_socket(visitor, path, message):
    with visitor.open_socket(f"/sockets/{path}/") as socket:
        try:
            socket.send(json.dumps(message))
            while (kind := json.loads(socket.recv(30))["type"]) == "presence":
                pass
        except ConnectionClosed as closed:
            return closed.rcvd.code
    return kind


def test_every_socket_answers_each_visitor_as_its_row_says(site):
    visitors = {role: Visitor(site.url) for role in ROLES}
    for role in ROLES[2:]:
        fields = {"username": f"route-{role}", "password1": PASSWORD, "password2": PASSWORD}
        visitors[role].post("/accounts/signup/", **fields)
    for role in ROLES[1:]:
        visitors[role].post("/play/classic/grid/1/")
    private, public, war = site.run_python("""
from engine.network.ruleset import NETWORK
from game.models import Player
from game.starting import draft_game, start_game
from netwars_site.accounts.models import User
User.objects.filter(username="route-staff").update(is_staff=True, is_superuser=True)
people = {0: Player.objects.get(user__username="route-owner"), 1: Player.objects.create()}
for visibility in ("private", "public"):
    fields = {"computers": [None, None, "bot", "bot", "bot"], "visibility": visibility}
    draft = draft_game(NETWORK, NETWORK.parse_settings({}), 1, **fields)
    print(start_game(draft, people).public_id)
from benchmarks import conquest_games
print(start_game(conquest_games.draft(1, [None, "bot"], {}), {0: people[0]}).public_id)
""").split()
    owner = visitors.pop("owner")
    for template, message, to_owner, to_others in SOCKET_ROWS:
        path = template.format(private=private, public=public, war=war)
        assert [ask_socket(one, path, message) for one in visitors.values()] == to_others, template
        assert ask_socket(owner, path, message) == to_owner, template
