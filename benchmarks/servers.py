"""A throwaway PostgreSQL and Redis on loopback.

`python -m benchmarks.servers COMMAND…` runs a command in full mode against them.
"""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import psycopg
import redis

_PATIENCE_SECONDS = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def find_postgresql() -> str | None:
    """The server program, which Debian keeps off the PATH."""
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/postgres"))
    return str(packaged[-1]) if packaged else shutil.which("postgres")


class Server:
    def __init__(
        self, url: str, command: list[str], ping: Callable[[], Any], **options: Any
    ) -> None:
        self.url = url
        self._ping = ping
        options |= {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._launch = lambda: subprocess.Popen(command, **options)
        self.start()

    def start(self) -> None:
        self.process = self._launch()
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with contextlib.suppress(psycopg.OperationalError, redis.ConnectionError):
                self._ping()
                return
            time.sleep(0.05)
            # PostgreSQL won't start while a killed one's children are still leaving.
            if self.process.poll() is not None:
                self.process = self._launch()
        raise RuntimeError(f"Nothing answers at {self.url}")

    def kill(self, how: signal.Signals = signal.SIGKILL) -> None:
        self.process.send_signal(how)
        self.process.wait()


@contextlib.contextmanager
def running_postgresql() -> Iterator[Server]:
    program, port = Path(find_postgresql() or "postgres"), free_port()
    with tempfile.TemporaryDirectory(prefix="netwars-postgresql-") as folder:
        # PostgreSQL refuses to run as root.
        options: dict[str, Any] = {"cwd": folder, "user": "postgres" if os.getuid() == 0 else None}
        if options["user"]:
            shutil.chown(folder, options["user"])
        set_up = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8"]
        subprocess.check_output([program.with_name("initdb"), *set_up, "--no-sync"], **options)
        url = f"postgres://postgres@127.0.0.1:{port}/postgres"
        listening = ["-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command = [str(program), "-D", "data", "-N", "300", *listening]
        server = Server(url, command, lambda: psycopg.connect(url).close(), **options)
        try:
            yield server
        finally:
            server.kill(signal.SIGQUIT)


@contextlib.contextmanager
def running_redis() -> Iterator[Server]:
    port = free_port()
    url = f"redis://127.0.0.1:{port}/0"
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    server = Server(url, command, lambda: redis.Redis.from_url(url).ping())
    try:
        yield server
    finally:
        server.kill()


if __name__ == "__main__":
    with running_postgresql() as database, running_redis() as broker:
        urls = {"DATABASE_URL": database.url, "REDIS_URL": broker.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
