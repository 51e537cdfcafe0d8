"""The lobby's sockets, tasks and mail on a real site, whose clock the test moves forward."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.client import Visitor, open_tab
from benchmarks.site import running_site
from tests.netwars_site.accounts.test_mail import mail_server  # noqa: F401
from tests.people import PASSWORD, find_link
from tests.scenarios.test_tables import fast_forward


def listen(visitor, path):
    socket = visitor.open_socket(path)
    socket.send("{}")
    return socket, json.loads(socket.recv(30))


def test_invitations_and_quick_play_work_while_the_mail_server_fails(mail_server):  # noqa: F811
    with running_site(
        DJANGO_SETTINGS_MODULE="tests.scenarios.fast_forward",
        PYTHONPATH=str(Path(__file__).parents[3]),
        EMAIL_URL=f"smtp://127.0.0.1:{mail_server.port}",
        NETWARS_SITE_URL="http://netwars.example",
    ) as site:
        ada, bob = Visitor(site.url), Visitor(site.url)
        passwords = dict.fromkeys(["password1", "password2"], PASSWORD)
        ada.post("/accounts/signup/", username="Ada", **passwords)
        bob.post("/accounts/signup/", username="Bob", email="bob@example.org", **passwords)
        bob.post(urlsplit(find_link(mail_server.inbox.get(timeout=30).get_content())).path)
        table = urlsplit(bob.post("/lobby/quick/").url).path
        ada.post("/lobby/quick/")
        count, before = listen(bob, "/sockets/waiting/")
        news, _ = listen(ada, f"/sockets{table}")

        mail_server.refusals = ["451 Try later"] * 1000
        seat = {"seat2-who": "invited", "seat2-invitee": "Bob"}
        invitation = ada.post("/tables/new/", pace="slow", visibility="public", **seat).url
        after = json.loads(count.recv(30))
        assert (before["items"], after["items"][0]["url"]) == ([], urlsplit(invitation).path)

        fast_forward(site, 20)
        assert json.loads(news.recv(30)) == {"type": "changed"}
        assert open_tab(ada, table).opening["turnSeconds"] == 45
        assert mail_server.inbox.empty()

        mail_server.refusals = []
        mail = mail_server.inbox.get(timeout=60)
        assert mail["Subject"] == "Ada invites you to a game"
        link = urlsplit(find_link(mail.get_body(["plain"]).get_content())).path
        assert "/games/" in bob.post(link, action="join").url
        assert site.list_errors() == []
