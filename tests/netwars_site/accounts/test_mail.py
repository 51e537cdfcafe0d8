import email
import email.policy
import queue

import pytest
from aiosmtpd.controller import Controller
from django.core.mail import EmailMultiAlternatives, send_mail
from django.db import transaction

from benchmarks.client import Visitor
from benchmarks.site import free_port, running_site
from netwars_site.settings import MAILERS
from tests.people import PASSWORD, find_link


class MailServer:
    """Answers with `refusals` in turn, and then accepts."""

    def __init__(self):
        self.port, self.refusals, self.inbox = free_port(), [], queue.Queue()

    async def handle_DATA(self, server, session, envelope):
        if self.refusals:
            return self.refusals.pop(0)
        self.inbox.put(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@pytest.fixture
def mail_server():
    server = MailServer()
    controller = Controller(server, "127.0.0.1", server.port, server_hostname="localhost")
    controller.start()
    yield server
    controller.stop()


def deliver_to(settings, port):
    options = {"host": "127.0.0.1", "port": port}
    settings.MAILERS = settings.MAILERS | {"delivery": {"OPTIONS": options}}


@pytest.fixture
def queued_mail(settings, inline_tasks):
    settings.MAILERS = MAILERS


@pytest.fixture
def smtp(settings, queued_mail, mail_server):
    deliver_to(settings, mail_server.port)
    return mail_server


def test_a_worker_keeps_trying_until_the_server_takes_the_mail(mail_server):
    mail_server.refusals = ["451 Try later"]
    server_url = f"smtp://127.0.0.1:{mail_server.port}"
    with running_site(EMAIL_URL=server_url, NETWARS_SITE_URL="http://netwars.example/") as site:
        passwords = dict.fromkeys(["password1", "password2"], PASSWORD)
        page = Visitor(site.url).post(
            "/accounts/signup/", username="Zoë", email="zoe@example.org", **passwords
        )
        assert "on its way" in page.text
        mail = mail_server.inbox.get(timeout=30)
    assert mail_server.refusals == []
    assert (mail["From"], mail["To"]) == ("Netwars <netwars@netwars.example>", "zoe@example.org")
    assert "player Zoë" in mail.get_content()
    assert find_link(mail.get_content()).startswith("http://netwars.example/accounts/email/")


def test_any_message_arrives_whole_once_its_transaction_commits(smtp):
    message = EmailMultiAlternatives("Your turn, 李明", "Go", to=["li@example.org"])
    message.extra_headers["List-Unsubscribe"] = "<http://netwars.example/stop>"
    message.attach_alternative("<b>Go</b>", "text/html")
    with transaction.atomic():
        message.send()
        assert smtp.inbox.empty()
    mail = smtp.inbox.get_nowait()
    assert (mail["Subject"], mail["List-Unsubscribe"]) == (
        "Your turn, 李明",
        "<http://netwars.example/stop>",
    )
    assert [part.get_content().strip() for part in mail.iter_parts()] == ["Go", "<b>Go</b>"]


def test_a_message_refused_for_good_is_logged_without_its_address(smtp, caplog):
    smtp.refusals = ["550 li@example.org is unknown"]
    send_mail("Hello", "Go", None, ["li@example.org"])
    assert smtp.inbox.empty()
    assert "code 550" in caplog.text
    assert "li@" not in caplog.text


def test_without_a_server_mail_goes_to_the_console(queued_mail, capsys):
    send_mail("Hello", "Your turn", None, ["li@example.org"])
    assert "Your turn" in capsys.readouterr().out
