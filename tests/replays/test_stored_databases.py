import gzip
import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.replays import store_database
from tests.replays.store_database import STORED

RELEASES = {version("netwars")} | {
    file.stem.removeprefix("database-") for file in STORED.glob("database-*.json")
}


@pytest.mark.parametrize("release", sorted(RELEASES))
def test_a_database_of_every_release_migrates_and_opens_its_games_whole(release, tmp_path):
    packed = (STORED / f"database-{release}.sqlite3.gz").read_bytes()
    (tmp_path / "netwars.sqlite3").write_bytes(gzip.decompress(packed))
    command = [sys.executable, "-m", store_database.__name__, tmp_path]
    found = json.loads(subprocess.check_output(command, cwd=STORED.parents[2]))
    assert found == json.loads((STORED / f"database-{release}.json").read_text())
    assert {game["status"] for game in found["games"].values()} == {200}
    assert all(found["lists"].values())
