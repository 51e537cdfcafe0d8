"""Games of Conquest for tests that use the database directly."""

import json

from benchmarks.conquest_games import draft
from game import history, wire
from game.starting import start_game
from game.visits import Visit
from tests.games import play


def new_war(*people, computers=("bot",), number=7, **fields):
    """On a small map whose number is hidden, with these players in the first seats."""
    fields = {"hides_map_number": True, "kind": "table" if people[1:] else "casual"} | fields
    game = draft(number, [*(None for _ in people), *computers], {"size": "32x32"}, **fields)
    return start_game(game, dict(enumerate(people)))


def position_of(game):
    return history.load_latest(game).state.position


def explore(game, rounds):
    """Every person's idle units explore, for this many rounds."""
    last = position_of(game).round + rounds
    while (position := position_of(game)).seat is not None and position.round < last:
        for unit in position.units_of(position.seat):
            if unit.id not in position.orders:
                play(game, f"explore {unit.id}", position.seat)
        play(game, "end", position.seat)
    return game


def finished_war(*people, rounds=3, **fields):
    """The first of them surrenders in the end."""
    game = explore(new_war(*people, **fields), rounds)
    play(game, "resign")
    return game


def ask(game, player, request):
    """What a new socket gets back."""
    return [json.loads(text) for text in Visit(game.public_id, player, "socket").answer(request)]


def sync(game, player, after=0):
    return ask(game, player, wire.Sync(after))[0]
