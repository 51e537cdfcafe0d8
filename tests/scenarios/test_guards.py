"""Limits on sockets, and what closes them. In full mode the site has two web processes."""

import json
import os
import random

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.client import Tab, Visitor
from benchmarks.site import running_site
from tests.fuzzing import mutate
from tests.people import PASSWORD


@pytest.fixture(scope="module")
def guarded():
    limits = {"NETWARS_SOCKETS_A_PERSON": "3", "NETWARS_MESSAGES_A_SECOND": "10"}
    with running_site(webs=2 if os.environ.get("DATABASE_URL") else 1, **limits) as site:
        yield site
        assert site.list_errors() == []


def read_until_closed(socket):
    messages = []
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            messages.append(json.loads(socket.recv(20)))
    return messages, closed.value.rcvd and closed.value.rcvd.code


def test_a_person_has_only_so_many_sockets_across_processes(guarded):
    tab = Visitor(guarded.url).start_game()
    others = [Tab(tab.visitor, tab.opening) for _ in range(2)]
    tab.visitor.site_url = guarded.urls[-1]
    assert read_until_closed(tab.visitor.open_socket(tab.opening["socket"])) == ([], 4429)
    assert others[0].move("end")["type"] == "moves"


def test_a_flood_of_messages_is_refused_and_its_socket_closed(guarded):
    tab = Visitor(guarded.url).start_game()
    for _ in range(100):
        tab.socket.send("")
    messages, _ = read_until_closed(tab.socket)
    assert messages[-1]["reason"] == "A page may send at most 10 messages a second."


@pytest.mark.parametrize("event", ["signing-out", "new-password", "ban"])
def test_losing_access_closes_a_persons_sockets(guarded, event):
    visitor = Visitor(guarded.url)
    visitor.post("/accounts/signup/", username=event, password1=PASSWORD, password2=PASSWORD)
    tab = visitor.start_game()
    elsewhere = Visitor(guarded.urls[-1])
    elsewhere.http.cookies.update(visitor.http.cookies)
    if event == "signing-out":
        elsewhere.post("/accounts/logout/")
    elif event == "new-password":
        fields = {"password1": PASSWORD[::-1], "password2": PASSWORD[::-1]}
        elsewhere.post("/accounts/password/change/", oldpassword=PASSWORD, **fields)
    else:
        number = guarded.run_python(
            "from netwars_site.accounts.models import User\n"
            f"User.objects.create_superuser('staff', password={PASSWORD!r})\n"
            "print(User.objects.get(username='ban').pk)"
        )
        staff = Visitor(guarded.urls[-1])
        staff.post("/accounts/login/", login="staff", password=PASSWORD)
        staff.post("/admin/accounts/user/", action="ban", _selected_action=number.strip())
    assert read_until_closed(tab.socket) == ([], 4000)
    assert Tab(visitor, tab.opening).move("end")["code"] == "forbidden"


def test_no_mangled_message_breaks_or_hangs_a_socket(site):
    tab, chance = Visitor(site.url).start_game(), random.Random(1)
    requests = [
        {"type": "sync", "after": 0, "looking": True},
        {"type": "move", "after": 1, "action": "10>11"},
        {"type": "say", "text": "hello"},
        {"type": "assist", "assist": "none", "after": 0},
    ]
    codes = set()
    for _ in range(600):
        tab.socket.send(mutate(chance.choice(requests), chance))
        answer = tab.receive()
        codes.add(answer.get("code", answer["type"]))
    assert codes >= {"malformed", "stale", "oversized", "moves", "declined", "reload"}
    assert site.list_errors() == []
