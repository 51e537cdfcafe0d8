"""Apps, pages and static files."""

from urllib.parse import urlsplit

from netwars_site.settings.accounts import ACCOUNT_APPS, ACCOUNT_MIDDLEWARE
from netwars_site.settings.environment import BASE_DIR, DATA_DIR, env, load_secret_key
from netwars_site.settings.mail import SITE_URL
from netwars_site.static_files import digest_folder

_stored_key = load_secret_key()
SECRET_KEY = env("NETWARS_SECRET_KEY", default="") or _stored_key
DEBUG = env.bool("NETWARS_DEBUG", default=False)
ALLOWED_HOSTS = [
    *("localhost", "127.0.0.1", "[::1]"),
    *filter(None, [urlsplit(SITE_URL).hostname]),
    *(host.strip() for host in env.list("NETWARS_ALLOWED_HOSTS", default=[])),
]

INSTALLED_APPS = [
    "daphne",
    "netwars_site",
    "game",
    "game.lobby",
    "replays",
    "replays.coaching",
    "ladder",
    *ACCOUNT_APPS,
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_filters",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "netwars_site.middleware.ReleaseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    *ACCOUNT_MIDDLEWARE,
    "netwars_site.middleware.OutageMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "netwars_site.context.tip_link",
            ]
        },
    }
]
ROOT_URLCONF = "netwars_site.urls"
ASGI_APPLICATION = "netwars_site.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"

# A guest's games hang on this cookie alone.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

# Each release's files have addresses of their own, so browsers may keep them for good.
RELEASE = digest_folder(BASE_DIR / "static")
STATICFILES_DIRS = [BASE_DIR / "static"]
STATIC_URL = f"/static/{RELEASE}/"
STATIC_ROOT = DATA_DIR / "static" / RELEASE
