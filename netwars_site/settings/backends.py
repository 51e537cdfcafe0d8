"""The database, channel layer, cache and broker of each mode."""

from typing import Any

from netwars_site.settings.environment import DATA_DIR, IS_FULL_MODE, REDIS_URL, env

DATABASES: dict[str, Any]
CHANNEL_LAYERS: dict[str, Any]

IS_EMBEDDED = not IS_FULL_MODE

if IS_EMBEDDED:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "netwars.sqlite3",
            "OPTIONS": {
                # FULL, so that an acknowledged move survives a power cut.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                # A deferred transaction that starts to write fails instead of waiting its turn.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
            "TEST": {"NAME": DATA_DIR / "test.sqlite3"},
        }
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "game.layers.LocalLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 100_000},
        }
    }
    BROKER_URL = "memory://localhost/"
    RATE_LIMIT_STORAGE = "memory://"
else:
    DATABASES = {"default": env.db_url("DATABASE_URL")}
    DATABASES["default"]["OPTIONS"] = {
        "pool": {"min_size": 2, "max_size": 20, "timeout": 5},
        # Planning a move's statements costs PostgreSQL more than running them.
        "server_side_binding": True,
        "prepare_threshold": 2,
        **DATABASES["default"].get("OPTIONS", {}),
    }
    # The pool then drops connections that a restart of the server broke.
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "game.layers.RelayLayer", "CONFIG": {"url": REDIS_URL}}
    }
    CACHES = {"default": {"BACKEND": "netwars_site.cache.SharedRedisCache", "LOCATION": REDIS_URL}}
    BROKER_URL = RATE_LIMIT_STORAGE = REDIS_URL
