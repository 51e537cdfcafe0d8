"""Seating visitors of a running site at one game."""

import json
import re

from benchmarks.client import Tab


def seat_together(site, visitors, **fields):
    """Start a game with these guests in its first seats, and give its address."""
    own_games = [
        visitor.post("/play/classic/grid/1/").json()["url"].split("/")[2] for visitor in visitors
    ]
    return site.run_python(f"""
from engine.network.ruleset import NETWORK
from game.models import Player
from game.starting import draft_game, start_game
people = [Player.objects.get(seats__game__public_id=own) for own in {own_games}]
computers = [None] * len(people) + ["bot"] * (5 - len(people))
draft = draft_game(NETWORK, NETWORK.parse_settings({{}}), 4711, kind="table", computers=computers, **{fields})
print(start_game(draft, dict(enumerate(people))).get_absolute_url())
""").strip()


def read_opening(visitor, url):
    return json.loads(re.search(r'id="opening"[^>]*>(.*?)</script>', visitor.get(url).text)[1])


def open_tab(visitor, url):
    return Tab(visitor, read_opening(visitor, url))
