import pytest
from django.core.cache import cache

from tests.clock import FakeClock
from tests.game.lobby.people import Person


@pytest.fixture(autouse=True)
def _clean_slate(fresh_limits):
    cache.clear()


@pytest.fixture
def clock(monkeypatch):
    return FakeClock(monkeypatch)


@pytest.fixture
def ada(db):
    return Person("Ada")


@pytest.fixture
def bob(db):
    return Person("Bob")


@pytest.fixture
def cy(db):
    return Person("Cy")


@pytest.fixture
def guest(db):
    return Person()
