"""The client's address and scheme, as told by a configured proxy and by nobody else."""

import ipaddress
from typing import Any

from django.conf import settings


async def believe_trusted_proxies(application: Any, scope: Any, receive: Any, send: Any) -> None:
    if settings.TRUSTED_PROXIES and _is_trusted(scope["client"][0]):
        scope = scope | _read_forwarded(scope)
    await application(scope, receive, send)


def _read_forwarded(scope: Any) -> dict[str, Any]:
    def read(header: bytes) -> list[str]:
        lines = b",".join(value for name, value in scope["headers"] if name == header)
        return [item.strip() for item in lines.decode("latin-1").split(",") if item.strip()]

    # Each proxy appends to what it was told, so everything left of the first stranger is hearsay.
    hops = [scope["client"][0], *reversed(read(b"x-forwarded-for"))]
    client = next((hop for hop in hops if not _is_trusted(hop)), hops[-1])
    scheme = "http" if scope["type"] == "http" else "ws"
    is_secure = read(b"x-forwarded-proto")[-1:] == ["https"]
    return {"client": (client, 0), "scheme": scheme + "s" * is_secure}


def _is_trusted(address: str) -> bool:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return False
    return any(parsed in network for network in settings.TRUSTED_PROXIES)
