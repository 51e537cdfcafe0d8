"""Mail: queued by Django's backend, and delivered by a task to a server or to the console."""

from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from netwars_site.settings.environment import env

_url = env("EMAIL_URL", default="").strip()
HAS_MAIL_SERVER = bool(_url)
SITE_URL = env("NETWARS_SITE_URL", default="").strip().rstrip("/")

_site = urlsplit(SITE_URL)
if (SITE_URL or HAS_MAIL_SERVER) and not (_site.scheme in ("http", "https") and _site.hostname):
    raise ImproperlyConfigured(
        "Links in mail need the site's address. Set NETWARS_SITE_URL, like https://example.org."
    )

MAILERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "netwars_site.mail.QueuedBackend"},
    "delivery": {"BACKEND": "django.core.mail.backends.console.EmailBackend"},
}
DEFAULT_FROM_EMAIL = (
    env("NETWARS_MAIL_FROM", default="") or f"Netwars <netwars@{_site.hostname or 'localhost'}>"
)

if HAS_MAIL_SERVER:
    try:
        _server = env.email_url_config(_url) if _url.startswith("smtp") else {}
    except ValueError:
        _server = {}
    if not _server.get("EMAIL_HOST"):
        raise ImproperlyConfigured(
            "EMAIL_URL should look like smtp+tls://name:password@host:587, "
            "with any punctuation in the name and password percent-encoded."
        )
    MAILERS["delivery"] = {
        "BACKEND": _server["EMAIL_BACKEND"],
        "OPTIONS": {
            "host": _server["EMAIL_HOST"],
            "port": _server["EMAIL_PORT"],
            "username": _server["EMAIL_HOST_USER"],
            "password": _server["EMAIL_HOST_PASSWORD"],
            "use_tls": _server.get("EMAIL_USE_TLS"),
            "use_ssl": _server.get("EMAIL_USE_SSL"),
            "timeout": 10,
        },
    }
