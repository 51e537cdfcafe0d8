import pytest

from tests.clock import FakeClock
from tests.ladder.climbing import new_account


@pytest.fixture(autouse=True)
def _no_limits_left_over(fresh_limits):
    pass


@pytest.fixture
def clock(monkeypatch):
    return FakeClock(monkeypatch)


@pytest.fixture
def ada(db, client):
    """An account, signed in to `client`."""
    player = new_account("ada")
    client.force_login(player.user)
    return player
