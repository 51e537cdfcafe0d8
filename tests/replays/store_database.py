"""Stores a SQLite database of today's schema: `python -m tests.replays.store_database`.

Beside it goes what each of its games shows, which test_stored_databases.py expects ever after.
"""

import gzip
import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import django

STORED = Path(__file__).with_name("stored")


def describe_site():
    """Migrates the database, and opens every game through its pages."""
    from django.core.management import call_command
    from django.test import Client

    from game import history
    from game.models import Game
    from replays.file_format import read_replay
    from replays.verification import verify

    call_command("migrate", verbosity=0)
    client, games = Client(headers={"host": "localhost"}), {}
    for game in Game.objects.order_by("pk"):
        played, latest = history.load_since(game, 0)
        view = game.rules.view(latest.state, None)
        facts = {"kind": game.kind, "moves": [move.action for move in played]}
        facts |= {"owners": view.owners, "armies": view.armies}
        page = f"/replays/{game.public_id}/"
        facts["status"] = client.get(page, follow=True).status_code
        if game.finished_at:
            replay = read_replay(client.get(page + "download/").content)
            verify(replay)
            facts["names"] = [seat.name for seat in replay.seats]
        games[game.public_id] = facts
    lists = {path: client.get(path).text for path in ("/replays/", "/players/Zoë/")}
    found = {path: [each for each in games if each in html] for path, html in lists.items()}
    return {"games": games, "lists": found}


def fill_site():
    from django.core.management import call_command

    from game import results
    from replays.file_format import read_replay
    from replays.practice import start_practice
    from replays.uploads import store_upload
    from replays.verification import verify
    from tests.games import finished_game, new_game, new_player, play, play_to_end

    call_command("migrate", verbosity=0)
    player = new_player("Zoë")
    won = finished_game(player, visibility="public")
    finished_game(win=False, settings={"size": "large", "layout": "organic"})
    play(new_game(player, number=12), "end")
    play_to_end(start_practice(won, 3, player))
    replay = read_replay((STORED / "network-1.json").read_bytes())
    store_upload(replay, verify(replay), player)
    results.deliver()


def set_up(folder):
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    os.environ.update(DJANGO_SETTINGS_MODULE="netwars_site.settings", NETWARS_DATA_DIR=folder)
    django.setup()


def store():
    with tempfile.TemporaryDirectory() as folder:
        set_up(folder)
        fill_site()
        name = f"database-{version('netwars')}"
        (STORED / f"{name}.json").write_text(json.dumps(describe_site()) + "\n")
        with closing(sqlite3.connect(f"{folder}/netwars.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [f"{folder}/whole"])
        packed = gzip.compress(Path(folder, "whole").read_bytes(), mtime=0)
        (STORED / f"{name}.sqlite3.gz").write_bytes(packed)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        # Given a data folder, describe that instead.
        set_up(sys.argv[1])
        print(json.dumps(describe_site()))
    else:
        store()
