import pytest

from game import results
from tests.games import finished_game, new_player


@pytest.fixture
def archived(db, fresh_limits):
    """Makes a finished game, public unless told otherwise, and lets the archive hear of it."""

    def make(player=None, **options):
        game = finished_game(player, **{"visibility": "public"} | options)
        results.deliver()
        return game

    return make


@pytest.fixture
def ada(db):
    return new_player("Ada")


@pytest.fixture
def as_ada(ada, client_for):
    return client_for(ada)


@pytest.fixture
def client_for(client):
    def sign_in(player):
        own = type(client)()
        own.force_login(player.user)
        return own

    return sign_in
