"""Games under load, while each part of the site is killed in turn."""

import asyncio
import json
import os
import random
import time

import pytest
import requests

from benchmarks.crowd import gather, play_together
from benchmarks.site import running_site

pytestmark = pytest.mark.slow

SEED = int(os.environ.get("NETWARS_FAULT_SEED", "1"))
PASSES = int(os.environ.get("NETWARS_FAULT_PASSES", "1"))

_READ_GAMES = """
import json
from game import history, results
from game.models import Game, Result, SetAsideResult
from replays.file_format import read_replay
from replays.files import dump_replay
from replays.verification import verify
results.deliver()
finished = Game.objects.filter(finished_at__isnull=False)
assert Result.objects.count() == finished.count() and not SetAsideResult.objects.exists()
for game in finished:
    verify(read_replay(dump_replay(game)))
print(json.dumps({game.get_absolute_url(): history.unpack_moves(game) for game in finished}))
"""
_READ_LADDER = """
from ladder.models import Record, Standing
for model in (Record, Standing):
    fields = [field.attname for field in model._meta.fields if not field.primary_key]
    print(sorted(model.objects.values_list(*fields)))
"""


async def play_through(site, faults):
    people = await gather(site.urls, 12, keeps_record=True)
    chance = random.Random(SEED)
    for fault in faults * PASSES:
        playing = asyncio.ensure_future(play_together(people, 600, pause=0.1))
        await asyncio.sleep(chance.uniform(0.5, 1.5))
        await asyncio.to_thread(fault)
        await wait_until_everyone_moves(people)
        playing.cancel()
        await asyncio.gather(playing, *(one.leave() for one in people), return_exceptions=True)
    await play_together(people, 120, finish=True)
    assert all(person.is_between_games for person in people)
    await asyncio.gather(*(person.leave() for person in people))
    return {url: moves for person in people for url, moves in person.record.items()}


async def wait_until_everyone_moves(people):
    def count(person):
        return sum(map(len, person.record.values()))

    goals, deadline = [count(person) + 12 for person in people], time.monotonic() + 90
    while any(count(person) < goal for person, goal in zip(people, goals, strict=True)):
        assert time.monotonic() < deadline, "Some games never carried on"
        await asyncio.sleep(0.1)


def check_nothing_was_lost(site, told):
    stored = json.loads(site.run_python(_READ_GAMES))
    assert {url: [tuple(move) for move in moves] for url, moves in stored.items()} == told
    ladder = site.run_python(_READ_LADDER)
    assert ladder.count("'classic', 'grid'") == len(told)
    assert site.run("restat").returncode == 0
    assert site.run_python(_READ_LADDER) == ladder
    log = site.log.read_text()
    assert not any(sign in log for sign in ("Traceback", 'File "', " (at ")), log


def restart_part(site, name):
    return lambda: (site.kill(name), site.start())


def test_full_mode_loses_nothing_when_any_part_is_killed(servers):
    named, urls = servers

    def restart_server(name, part):
        def fault():
            named[name].kill()
            health = requests.get(f"{site.url}/health/", timeout=30)
            assert (health.status_code, health.json()[part]) == (503, "down")
            named[name].start()

        return fault

    with running_site(webs=2, **urls) as site:
        faults = [restart_part(site, name) for name in site.parts]
        faults += [restart_server("redis", "broker"), restart_server("postgresql", "database")]
        check_nothing_was_lost(site, asyncio.run(play_through(site, faults)))
        assert requests.get(f"{site.url}/health/", timeout=30).status_code == 200


def test_embedded_mode_loses_nothing_when_it_is_killed():
    with running_site(DATABASE_URL="", REDIS_URL="") as site:
        faults = [restart_part(site, "web1")] * 2
        check_nothing_was_lost(site, asyncio.run(play_through(site, faults)))
