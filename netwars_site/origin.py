"""Browsers send cookies with a socket opened by any site, so sockets must check who is asking."""

from typing import Any

from django.conf import settings
from django.http.request import split_domain_port, validate_host


async def refuse_other_origins(application: Any, scope: Any, receive: Any, send: Any) -> None:
    if _is_from_our_page(scope):
        await application(scope, receive, send)
    else:
        await receive()
        await send({"type": "websocket.close"})


def _is_from_our_page(scope: Any) -> bool:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    host = headers.get(b"host", "")
    is_ours = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return is_ours and headers.get(b"origin") in (f"http://{host}", f"https://{host}")
