import pytest

from tests.games import new_player


@pytest.fixture(autouse=True)
def _limits(fresh_limits):
    pass


@pytest.fixture
def player(client, db):
    """The account that `client` is signed in to."""
    made = new_player("ada")
    client.force_login(made.user)
    return made
