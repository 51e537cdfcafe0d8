import zipfile

import pytest

from benchmarks.client import Visitor, open_tab
from benchmarks.site import running_site

pytestmark = pytest.mark.slow

_LIST_ROWS = """
from pprint import pprint
from django.apps import apps
for label in ("game.Game", "game.Move", "game.Seat", "game.Result", "sessions.Session"):
    pprint(list(apps.get_model(label).objects.order_by("pk").values()))
"""


@pytest.fixture(scope="module")
def backed_up(tmp_path_factory):
    """A running embedded site with a finished and an open game, and a backup of it."""
    file = tmp_path_factory.mktemp("backups") / "site.zip"
    with running_site(DATABASE_URL="", REDIS_URL="") as site:
        visitor = Visitor(site.url)
        visitor.start_game().play_to_end()
        tab = visitor.start_game()
        tab.move(tab.first_action())
        assert site.run("backup", file).returncode == 0
        yield site, tab, file, site.run_python(_LIST_ROWS)


def test_a_running_site_goes_back_to_its_backup_and_open_pages_cannot_corrupt_it(backed_up):
    site, tab, file, rows = backed_up
    tab.move(tab.first_action())
    newer = tab.visitor.start_game()
    assert "Add --replace" in site.run("restore", file).stderr
    assert site.run("restore", file, "--replace").stdout == f"Restored {file}.\n"
    assert site.run_python(_LIST_ROWS) == rows
    tab.visitor.start_game()
    assert (
        tab.move(tab.first_action())["code"] == newer.move(newer.first_action())["code"] == "stale"
    )
    assert tab.ask({"type": "sync", "after": tab.cursor}) == {"type": "reload"}
    open_tab(tab.visitor, tab.opening["url"]).play_to_end()


def test_a_backup_is_private_and_never_overwrites_a_file(backed_up):
    site, _, file, _ = backed_up
    assert file.stat().st_mode & 0o077 == 0
    assert "exists already" in site.run("backup", file).stderr


def test_a_broken_backup_is_refused_and_changes_nothing(backed_up, tmp_path):
    site, _, file, _ = backed_up
    rows = site.run_python(_LIST_ROWS)
    (tmp_path / "cut.zip").write_bytes(file.read_bytes()[:-100])
    with zipfile.ZipFile(tmp_path / "empty.zip", "w") as archive:
        archive.writestr("netwars.sqlite3", "")
        archive.writestr("secret-key", "key")
    for name in ("cut.zip", "empty.zip"):
        assert (
            "isn't a whole Netwars backup"
            in site.run("restore", tmp_path / name, "--replace").stderr
        )
    assert site.run_python(_LIST_ROWS) == rows


def test_an_embedded_site_moves_to_postgresql_whole(backed_up, servers):
    _, tab, file, rows = backed_up
    with running_site(**servers[1]) as site:
        site.kill()
        restored = site.run("restore", file)
        assert "restart the site" in restored.stdout, restored.stderr
        assert site.run_python(_LIST_ROWS) == rows
        site.start()
        visitor = Visitor(site.url)
        visitor.http.cookies = tab.visitor.http.cookies
        open_tab(visitor, tab.opening["url"]).play_to_end()
        visitor.start_game().play_to_end()
        assert site.list_errors() == []
