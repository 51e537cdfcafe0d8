"""Running in public: HTTPS, limits and logs. docs/hosting.md explains each variable."""

import ipaddress
from collections.abc import Callable

from django.core.exceptions import ImproperlyConfigured
from django.utils.csp import CSP
from limits import parse_many

from netwars_site.settings.environment import env
from netwars_site.settings.mail import SITE_URL


def _read[T](name: str, default: str, parse: Callable[[str], T], example: str = "") -> T:
    try:
        return parse(env(name, default="").strip() or default)
    except ValueError:
        raise ImproperlyConfigured(f"{name} should look like {example or default}.") from None


def _check_rates(text: str) -> str:
    parse_many(text)
    return text


def _check_link(text: str) -> str:
    if text and not text.startswith(("https://", "http://")):
        raise ValueError
    return text


TRUSTED_PROXIES = _read(
    "NETWARS_TRUSTED_PROXIES",
    "",
    lambda text: [ipaddress.ip_network(each) for each in text.replace(",", " ").split()],
    "127.0.0.1, 172.28.0.0/24",
)

IS_HTTPS = SITE_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = IS_HTTPS
SECURE_REDIRECT_EXEMPT = [r"^health/$", r"^metrics/$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 * IS_HTTPS
# These ask for HSTS on every subdomain and for good, which isn't this site's to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

SECURE_CSP = {
    "default-src": [CSP.SELF],
    "img-src": [CSP.SELF, "data:"],
    "object-src": [CSP.NONE],
    "base-uri": [CSP.NONE],
    "frame-ancestors": [CSP.NONE],
}

NEW_GAME_LIMIT = _read("NETWARS_NEW_GAME_LIMIT", "60/minute;600/hour", _check_rates)
REVIEW_LIMIT = _read("NETWARS_REVIEW_LIMIT", "10/minute;100/hour", _check_rates)
MESSAGES_A_SECOND = _read("NETWARS_MESSAGES_A_SECOND", "100", int)
SOCKETS_A_PERSON = _read("NETWARS_SOCKETS_A_PERSON", "40", int)
SOCKETS_AN_ADDRESS = _read("NETWARS_SOCKETS_AN_ADDRESS", "200", int)
OPEN_GAMES_A_PERSON = _read("NETWARS_OPEN_GAMES_A_PERSON", "200", int)
CAPACITY = _read("NETWARS_CAPACITY", "3000", int)

METRICS_TOKEN = env("NETWARS_METRICS_TOKEN", default="").strip()
TIP_URL = _read("NETWARS_TIP_URL", "", _check_link, "https://example.org/tip")

LOGS_AS_JSON = env("NETWARS_LOG_FORMAT", default="").strip().lower() == "json"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "netwars_site.logs.LineFormatter"}},
    "filters": {"outages": {"()": "netwars_site.logs.OutageFilter"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["outages"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        # It tells of each failed try to connect; whoever needed the connection tells of the outage.
        "psycopg.pool": {"level": "ERROR"},
    },
}
