"""Starting, stopping and installing the `netwars` command."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from benchmarks.client import Visitor
from benchmarks.site import NETWARS, free_port

ROOT = Path(__file__).parents[2]


def fail_to_start(*arguments, **environment):
    """The one line that `netwars` prints when it can't start."""
    variables = os.environ | {"DJANGO_SETTINGS_MODULE": "netwars_site.settings"} | environment
    run = subprocess.run([NETWARS, *arguments], env=variables, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (1, "")
    [line] = run.stderr.splitlines()
    return line


def test_a_taken_port_gives_one_line_that_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert fail_to_start("--port", port) == (
            f"Error: Port {port} is taken. Stop what is using it, or choose another with --port."
        )


def test_an_unwritable_folder_gives_one_line_that_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    line = fail_to_start("--port", "0", NETWARS_DATA_DIR=str(tmp_path / "file" / "data"))
    assert f"Can't write to {tmp_path}" in line
    assert "Set NETWARS_DATA_DIR" in line


def test_half_of_full_mode_is_refused():
    redis = f"redis://127.0.0.1:{free_port()}"
    assert "needs both" in fail_to_start("--port", "0", DATABASE_URL="", REDIS_URL=redis)


def test_a_database_that_is_down_gives_one_line():
    nowhere = f"127.0.0.1:{free_port()}"
    urls = {"DATABASE_URL": f"postgres://{nowhere}/netwars", "REDIS_URL": f"redis://{nowhere}"}
    assert "Connection refused" in fail_to_start("--port", "0", **urls)


@pytest.mark.parametrize("name", ["worker", "beat"])
def test_embedded_mode_needs_no_other_process(name):
    assert "does this work itself" in fail_to_start(name, DATABASE_URL="", REDIS_URL="")


def test_ctrl_c_stops_every_process_cleanly_with_a_game_open(own_site):
    tab = Visitor(own_site.url).start_game()
    tab.move("end")
    tab.wait_for_turn()
    for process in own_site.processes.values():
        process.send_signal(signal.SIGINT)
    assert {process.wait(20) for process in own_site.processes.values()} == {0}
    assert not {"Traceback", "ERROR", "WARNING"} & set(own_site.log.read_text().split())


def test_static_files_are_compressed_and_kept_for_good(site):
    script = Visitor(site.url).get("/").text.split('type="module" src="')[1].split('"')[0]
    headers = requests.get(site.url + script, timeout=10).headers
    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]


def test_manage_py_finds_no_problem_and_no_missing_migration():
    for command in (["check"], ["makemigrations", "--check"]):
        run = subprocess.run([sys.executable, ROOT / "manage.py", *command], capture_output=True)
        assert run.returncode == 0, run.stdout + run.stderr
