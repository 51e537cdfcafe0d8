"""The site as an ASGI application. In embedded mode, loading it also starts the workers."""

import functools
import os
import threading

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "netwars_site.settings")
django.setup(set_prefix=False)

# These need Django's apps to be loaded.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

from game.housekeeping import keep_house  # noqa: E402
from game.queues import Queue  # noqa: E402
from game.registry import warm_up  # noqa: E402
from game.urls import socket_patterns  # noqa: E402
from netwars_site.origin import refuse_other_origins  # noqa: E402
from netwars_site.pages import Pages  # noqa: E402
from netwars_site.proxy import believe_trusted_proxies  # noqa: E402
from netwars_site.static_files import serve_static_files  # noqa: E402
from netwars_site.workers import start_beat, start_workers  # noqa: E402

sockets = URLRouter(socket_patterns)
router = ProtocolTypeRouter(
    {
        "http": serve_static_files(Pages()),
        "websocket": functools.partial(refuse_other_origins, sockets),
    }
)
application = functools.partial(believe_trusted_proxies, router)

warm_up()
threading.Thread(name="housekeeping", target=keep_house, daemon=True).start()
if settings.IS_EMBEDDED:
    start_workers(Queue)
    start_beat()
