import time

import pytest
from django.core.cache import cache

from netwars_site.accounts.models import User
from tests.people import PASSWORD


@pytest.fixture(autouse=True)
def forget_attempts(settings):
    settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def ada(db):
    return User.objects.create_user("Ada", password=PASSWORD)


@pytest.fixture
def as_ada(client, ada):
    client.force_login(ada)
    return client


@pytest.fixture
def let_pass(monkeypatch):
    """Stops the clock, and moves it on by so many seconds at each call."""
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.__setitem__(0, now[0] + seconds)
