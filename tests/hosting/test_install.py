"""Installed outside the checkout, the site serves a playable game."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.client import Visitor
from benchmarks.site import running_site

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_site_serves_a_whole_game(source, tmp_path, find_program):
    local_uv = ROOT / ".tools/bin/uv"
    uv = local_uv if local_uv.exists() else find_program("uv")

    def run_uv(*arguments):
        subprocess.run([uv, "--quiet", *arguments], cwd=tmp_path, check=True)

    if source == "wheel":
        run_uv("build", ROOT, "--out-dir", ".")
        [package] = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run_uv("venv", "--python", sys.executable, "installed")
    run_uv("pip", "install", "--python", "installed", package)
    with running_site(tmp_path / "installed/bin/netwars", XDG_CACHE_HOME=str(tmp_path)) as site:
        visitor = Visitor(site.url)
        for path in ("/", "/play/classic/grid/1/", "/ladder/classic/", "/accounts/login/"):
            page = visitor.get(path)
            files = re.findall(r'"(/static/[^"]+)"', page.text)
            assert page.ok and files and all(visitor.get(file).ok for file in files)
        tab = visitor.start_game()
        tab.play_to_end()
        assert tab.result["rounds"] >= 1
        assert site.list_errors() == []
