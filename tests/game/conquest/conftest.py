from tests.game.lobby.conftest import _clean_slate, ada, bob, clock, cy, guest  # noqa: F401
