from engine.network.ruleset import NETWORK
from engine.network.settings import Settings
from game import results
from game.starting import draft_game, start_game
from tests.games import play_to_end


def listed(client, path="/replays/", **filters):
    response = client.get(path, filters)
    assert response.status_code == 200
    return [card["id"] for card in response.context["cards"]]


def shared_game(first, second):
    """A finished public game with people in seats 0 and 1."""
    draft = draft_game(
        NETWORK,
        Settings(),
        4711,
        computers=[None, None, "bot", "bot", "bot"],
        secrets=[{"first_move": 1, "key": "ab" * 32}],
        visibility="public",
    )
    game = play_to_end(start_game(draft, {0: first, 1: second}))
    results.deliver()
    return game
