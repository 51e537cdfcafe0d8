"""A real site on loopback with data of its own, for benchmarks and tests.

It runs in full mode when DATABASE_URL is set, with a new database on that server and its own Redis.
"""

import contextlib
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from benchmarks.servers import free_port, running_redis

__all__ = ["NETWARS", "Site", "free_port", "running_site"]

NETWARS = Path(sys.executable).with_name("netwars")

# Every player comes from one address, and moves faster than a person can.
_LIFTED_LIMITS = {
    "NETWARS_NEW_GAME_LIMIT": "1000000/minute",
    "NETWARS_MESSAGES_A_SECOND": "100000",
    "NETWARS_SOCKETS_AN_ADDRESS": "1000",
    "NETWARS_OPEN_GAMES_A_PERSON": "1000000",
    "NETWARS_CAPACITY": "1000000",
}


class Site:
    def __init__(self, folder: Path, environment: dict[str, str], command: Path, webs: int) -> None:
        ports = [free_port() for _ in range(webs)]
        self.port = ports[0]
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]
        self.url = self.urls[0]
        self.folder = folder
        self.log = folder / "site.log"
        self.command = command
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "netwars_site.settings",
            "NETWARS_DATA_DIR": str(folder / "data"),
            **_LIFTED_LIMITS,
            **environment,
        }
        self.parts = {f"web{n}": ["--port", str(port)] for n, port in enumerate(ports, 1)}
        if self.environment.get("DATABASE_URL"):
            self.parts |= {"worker": ["worker"], "beat": ["beat"]}
        self.processes: dict[str, subprocess.Popen[bytes]] = {}

    def start(self) -> None:
        """Start each part that isn't running, and return once they are ready."""
        first, *others = self.parts
        # The first migrates; the rest can then start together.
        for names in ([first], others):
            outputs = {name: self._launch(name) for name in names if name not in self.processes}
            for name, output in outputs.items():
                while "running" not in output.read_text():
                    if self.processes[name].poll() is not None:
                        raise RuntimeError(f"The site didn't start:\n{self.log.read_text()}")
                    time.sleep(0.01)

    def kill(self, *names: str) -> None:
        """SIGKILL these parts, or all of them."""
        for name in names or list(self.processes):
            with self.processes.pop(name) as process:
                process.kill()

    def list_errors(self) -> list[str]:
        lines = self.log.read_text().splitlines()
        return [line for line in lines if re.search(r" (ERROR|CRITICAL) |^Traceback", line)]

    def run(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        """Run a `netwars` command with this site's settings."""
        command = [self.command, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def run_python(self, code: str) -> str:
        """Run code against this site's database, and return what it prints."""
        script = f"import django; django.setup()\n{code}"
        command = [sys.executable, "-c", script]
        return subprocess.check_output(command, env=self.environment, cwd=self.folder, text=True)

    def _launch(self, name: str) -> Path:
        output = self.folder / f"{name}.out"
        with self.log.open("a") as log, output.open("w") as out:
            self.processes[name] = subprocess.Popen(
                [self.command, *self.parts[name]],
                env=self.environment,
                cwd=self.folder,
                stdout=out,
                stderr=log,
            )
        return output


@contextlib.contextmanager
def running_site(command: Path = NETWARS, webs: int = 1, **environment: str) -> Iterator[Site]:
    """A DATABASE_URL among the variables is used as it is; an empty one means embedded mode."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="netwars-site-")))
        if "DATABASE_URL" not in environment and (server_url := os.environ.get("DATABASE_URL")):
            environment["DATABASE_URL"] = stack.enter_context(_new_database(server_url))
            environment["REDIS_URL"] = stack.enter_context(running_redis()).url
        site = Site(folder, environment, command, webs)
        stack.callback(site.kill)
        site.start()
        yield site


@contextlib.contextmanager
def _new_database(server_url: str) -> Iterator[str]:
    name = f"netwars_{secrets.token_hex(6)}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
