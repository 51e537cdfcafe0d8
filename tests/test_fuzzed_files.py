"""A mangled file is read or refused with a reason, and never gives any other error."""

import json
import random
from collections import Counter
from pathlib import Path

from click.testing import CliRunner
from django.core.files.uploadedfile import SimpleUploadedFile

from netwars_site.commands import simulate
from replays.files import dump_replay
from tests.fuzzing import mutate
from tests.games import finished_game, new_player


def test_no_mangled_board_file_crashes_a_simulation():
    line = (Path(__file__).parent / "engine/network/bot-games.jsonl").read_text().splitlines()[0]
    board = {key: json.loads(line)[key] for key in ("links", "owners", "armies", "dice")}
    chance, exits = random.Random(1), Counter()
    for _ in range(500):
        run = CliRunner().invoke(
            simulate.command,
            "--each --jobs 1 --boards -",
            mutate(board, chance),
            catch_exceptions=False,
        )
        exits[run.exit_code] += 1
    assert exits.keys() == {0, 1}


def test_no_mangled_replay_file_breaks_the_upload_page(db, client, fresh_limits):
    replay, chance, statuses = json.loads(dump_replay(finished_game())), random.Random(1), Counter()
    client.force_login(new_player("someone").user)
    for _ in range(300):
        fresh_limits()
        file = SimpleUploadedFile("game.json", mutate(replay, chance))
        statuses[client.post("/replays/upload/", {"file": file}, follow=True).status_code] += 1
    assert statuses.keys() == {200, 400}
