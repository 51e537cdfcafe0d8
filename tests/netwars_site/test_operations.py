"""Logs, proxies, health, metrics and the tip link."""

import asyncio
import ipaddress
import json
import logging
import re

import pytest
from django.db import OperationalError

from game import uptime
from netwars_site.logs import LineFormatter, OutageFilter
from netwars_site.proxy import believe_trusted_proxies


def record(message, error=None):
    try:
        raise error or StopIteration
    except Exception as raised:
        details = error and (type(raised), raised, raised.__traceback__)
    return logging.LogRecord("game", logging.ERROR, "", 0, message, (), details)


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("to some.one+x@example.org now", "to s…@example.org now"),
        ("at postgres://netwars:hunter2@db/netwars", "at postgres://…@db/netwars"),
        ("secret " + "ab" * 32, "secret …"),
        ("/accounts/confirm-email/MQ:1tAbCd:" + "x-Y_" * 10 + "/", "/accounts/confirm-email/…/"),
        ("/callback/?code=abc&state=def", "/callback/?code=…&state=…"),
        ("/games/AbCdEfGh1234/", "/games/…/"),
        ("name\n2027 ERROR forged\x1b[2J", "name 2027 ERROR forged [2J"),
    ],
)
def test_a_log_line_is_one_line_without_secrets(message, shown):
    assert re.fullmatch(
        rf"\S+ ERROR game: {re.escape(shown)}", LineFormatter().format(record(message))
    )


def test_logs_are_json_on_request(settings):
    settings.LOGS_AS_JSON = True
    event = json.loads(LineFormatter().format(record("It broke", ValueError("badly"))))
    assert list(event) == ["time", "level", "part", "details"]
    assert event["details"].startswith(
        "It broke: ValueError: badly (at netwars_site/test_operations.py:"
    )


def test_an_outage_is_told_briefly_and_once():
    outage, throttle = record("A page failed", OperationalError("refused")), OutageFilter()
    assert LineFormatter().format(outage).endswith("A page failed: OperationalError: refused")
    assert [throttle.filter(each) for each in (outage, outage, record("other"))] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("peer", "forwarded", "seen"),
    [
        ("127.0.0.2", "198.51.100.7", ("127.0.0.2", "http")),
        ("127.0.0.1", "198.51.100.7", ("198.51.100.7", "https")),
        ("127.0.0.1", "forged, 198.51.100.7, 127.0.0.1", ("198.51.100.7", "https")),
    ],
)
def test_only_a_configured_proxy_is_believed(settings, peer, forwarded, seen):
    settings.TRUSTED_PROXIES, scopes = [ipaddress.ip_network("127.0.0.1")], []

    async def application(scope, *_):
        scopes.append(scope)

    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    asyncio.run(believe_trusted_proxies(application, scope, None, None))
    assert (scopes[0]["client"][0], scopes[0]["scheme"]) == seen


def test_health_needs_the_workers_heartbeat(client, db):
    down = client.get("/health/")
    assert (down.status_code, down.json()) == (
        503,
        {"database": "up", "broker": "up", "workers": "down"},
    )
    uptime.beat(uptime.WORKER)
    assert client.get("/health/").status_code == 200


def test_metrics_need_the_token_and_an_unset_one_opens_nothing(client, db, settings):
    assert client.get("/metrics/", headers={"Authorization": "Bearer "}).status_code == 403
    settings.METRICS_TOKEN = "right"
    assert client.get("/metrics/", headers={"Authorization": "Bearer wröng"}).status_code == 403
    assert (
        "netwars_open_games 0.0"
        in client.get("/metrics/", headers={"Authorization": "Bearer right"}).text
    )


@pytest.mark.parametrize("path", ["/", "/accounts/login/", "/play/classic/grid/1/"])
def test_pages_have_a_strict_policy_and_a_tip_link_only_if_the_host_set_one(
    client, db, settings, path
):
    page = client.get(path)
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert 'class="tip"' not in page.text
    settings.TIP_URL = "https://example.org/tip"
    assert client.get(path).text.count('href="https://example.org/tip"') >= 2
