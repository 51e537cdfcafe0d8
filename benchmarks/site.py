"""A real site on loopback with data of its own, for benchmarks and tests.

It runs in full mode when DATABASE_URL is set, with a new database on that server and its own Redis.
"""

import contextlib
import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

NETWARS = Path(sys.executable).with_name("netwars")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Site:
    def __init__(self, folder: Path, environment: dict[str, str], command: Path = NETWARS) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = folder
        self.log = folder / "site.log"
        self.command = command
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "netwars_site.settings",
            "NETWARS_DATA_DIR": str(folder / "data"),
            "NETWARS_NEW_GAME_LIMIT": "10000/minute",
            "NETWARS_MESSAGES_A_SECOND": "100000",
            **environment,
        }
        self.processes: list[subprocess.Popen[str]] = []

    def start(self) -> None:
        """Returns once the site answers."""
        self._launch("--port", str(self.port))
        if self.environment.get("DATABASE_URL"):
            self._launch("worker")
            self._launch("beat")

    def kill(self) -> None:
        while self.processes:
            with self.processes.pop() as process:
                process.kill()

    def list_errors(self) -> list[str]:
        lines = self.log.read_text().splitlines()
        return [line for line in lines if re.search(r" (ERROR|CRITICAL) |^Traceback", line)]

    def run_python(self, code: str) -> str:
        """Run code against this site's database, and return what it prints."""
        script = f"import django; django.setup()\n{code}"
        command = [sys.executable, "-c", script]
        return subprocess.check_output(command, env=self.environment, cwd=self.folder, text=True)

    def _launch(self, *arguments: str) -> None:
        with self.log.open("a") as log:
            process = subprocess.Popen(
                [self.command, *arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.processes.append(process)
        assert process.stdout is not None
        if "running" not in process.stdout.readline():
            raise RuntimeError(f"The site didn't start:\n{self.log.read_text()}")


@contextlib.contextmanager
def running_site(command: Path = NETWARS, **environment: str) -> Iterator[Site]:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="netwars-site-")))
        if server_url := os.environ.get("DATABASE_URL"):
            environment["DATABASE_URL"] = stack.enter_context(_new_database(server_url))
            environment["REDIS_URL"] = stack.enter_context(_new_redis())
        site = Site(folder, environment, command)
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


@contextlib.contextmanager
def _new_redis() -> Iterator[str]:
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as redis:
        try:
            yield f"redis://127.0.0.1:{port}/0"
        finally:
            redis.terminate()
