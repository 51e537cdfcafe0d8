"""Serving pages and sockets with daphne."""

import errno
import signal
import socket

import click
import uvloop
from django.conf import settings
from django.urls import get_resolver
lazy from twisted.internet import asyncioreactor

from netwars_site.startup import migrate, set_up_django, settle_memory

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# A longer message isn't even read to be refused: its socket is closed.
_HARD_MESSAGE_LIMIT = 256 * 1024


def serve(host: str, port: int) -> None:
    listener = _listen(host, port)
    # Before daphne is imported, or it would install asyncio's own loop.
    asyncioreactor.install(uvloop.new_event_loop())
    set_up_django()
    if settings.IS_HTTPS and not settings.TRUSTED_PROXIES:
        raise click.ClickException(
            "An https:// NETWARS_SITE_URL needs a proxy in front. "
            "Set NETWARS_TRUSTED_PROXIES to its address."
        )
    # People on the network reach a site that listens everywhere by names that we can't know.
    is_nameless = host in _EVERY_ADDRESS and not settings.SITE_URL
    settings.ALLOWED_HOSTS.append("*" if is_nameless else _bracket(host))
    address = f"http://{_bracket(_EVERY_ADDRESS.get(host, host))}:{listener.getsockname()[1]}/"
    migrate()
    click.echo("Starting. A first start compiles the rules, which can take a minute.", err=True)

    from daphne.server import Server
    from twisted.internet import reactor

    from netwars_site.asgi import application

    _ = get_resolver().url_patterns  # imports every view now, not during someone's first request
    settle_memory()

    def on_ready() -> None:
        # Twisted leaves Ctrl-C alone if the shell that started us had it ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        click.echo(f"Netwars is running at {address} (Ctrl-C stops it)")

    server = Server(
        application,
        endpoints=["adopted"],
        ready_callable=on_ready,
        verbosity=0,
        # daphne's 5 s would drop new sockets just when the site is busiest, and they would retry.
        websocket_handshake_timeout=20,
        websocket_max_message_size=_HARD_MESSAGE_LIMIT,
        websocket_max_frame_size=_HARD_MESSAGE_LIMIT,
    )
    # daphne's own endpoints can't take over a listening socket.
    server.endpoints = []
    server.run()


def _listen(host: str, port: int) -> socket.socket:
    """Take the port before the slow part of starting, so that a clash is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is taken. Stop what is using it, or choose another with --port."
            ) from None
        raise click.ClickException(
            f"Can't listen on {host}:{port}: {error.strerror}. Choose another --host or --port."
        ) from None
    listener.setblocking(False)
    # Accepted sockets inherit this. Without it, a small message can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _bracket(host: str) -> str:
    return f"[{host}]" if ":" in host else host
