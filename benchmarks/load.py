"""Load on a site that this starts on loopback: `python -m benchmarks.load --help`.

For full mode, run it under `python -m benchmarks.servers`.
"""

import asyncio
import os
import re
import resource
import subprocess
import time
from pathlib import Path

import click
import numpy as np
import requests

from benchmarks.crowd import Tally, gather, play_together
from benchmarks.site import Site, running_site

_TOKEN = "load"
_COUNT = click.IntRange(1, 20_000)
_SECONDS = click.IntRange(1, 3600)


@click.group()
def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


@main.command()
@click.option("--people", type=_COUNT, default=300, show_default=True)
@click.option("--pause", type=float, default=0, help="Seconds between one person's moves.")
@click.option("--seconds", type=_SECONDS, default=20, show_default=True)
@click.option("--stretches", type=click.IntRange(1, 60), default=1, help="Report this often.")
@click.option("--webs", type=click.IntRange(1, 8), default=1, help="Web processes (full mode).")
@click.option("--peer", help="A command that, given people and seconds, prints its moves a second.")
def play(people: int, pause: float, seconds: int, stretches: int, webs: int, peer: str) -> None:
    """People play whole games against the bots. Several stretches make a soak."""

    async def run(site: Site) -> None:
        crowd = await gather(site.urls, people)
        for _ in range(stretches):
            began, cpu = time.monotonic(), _cpu_seconds(site)
            tally = await play_together(crowd, seconds / stretches, pause=pause)
            _report(tally, time.monotonic() - began, _cpu_seconds(site) - cpu)
            click.echo(f"  {_describe_resources(site)}")

    with running_site(webs=webs, NETWARS_METRICS_TOKEN=_TOKEN) as site:
        asyncio.run(run(site))
        click.echo(f"errors in the site's log: {site.list_errors()[:5]}")
    if peer:
        rate = subprocess.check_output(f"{peer} {people} {seconds}", shell=True, text=True)
        click.echo(f"peer: {rate.strip()} moves a second")


@main.command()
@click.option("--sockets", type=_COUNT, default=10_000, show_default=True)
def idle(sockets: int) -> None:
    """The web process's memory for each open socket, at 20 sockets a person."""

    async def run(site: Site) -> None:
        crowd = await gather(site.urls, sockets // 20)
        before, tabs = _resident_kb(site.processes["web1"].pid), []
        for person in crowd:
            tabs += await asyncio.gather(*(person.open_socket() for _ in range(20)))
        await asyncio.gather(*(tab.send('{"type":"sync","after":0}') for tab in tabs))
        await asyncio.gather(*(tab.recv() for tab in tabs))
        grown = _resident_kb(site.processes["web1"].pid) - before
        click.echo(f"{len(tabs):,} idle sockets: {grown / len(tabs):.1f} KB each")

    with running_site() as site:
        asyncio.run(run(site))


def _report(tally: Tally, seconds: float, cpu_seconds: float) -> None:
    moves = len(tally.move_seconds)
    click.echo(
        f"{moves / seconds:.0f} moves a second by people, {1000 * cpu_seconds / moves:.2f} ms of "
        f"site CPU each; {tally.games_finished} games finished; errors: {dict(tally.errors)}"
    )
    for name, times in (("a move", tally.move_seconds), ("the bots' round", tally.round_seconds)):
        p50, p95, p99 = np.percentile(times or [np.nan], [50, 95, 99]) * 1000
        click.echo(f"  {name}: p50 {p50:.1f} ms, p95 {p95:.1f} ms, p99 {p99:.1f} ms")


def _describe_resources(site: Site) -> str:
    headers = {"Authorization": f"Bearer {_TOKEN}"}
    metrics = requests.get(f"{site.url}/metrics/", headers=headers, timeout=30).text
    queued = sum(map(float, re.findall(r"^netwars_queued_tasks.* (.*)", metrics, re.MULTILINE)))
    parts = (
        f"{name} {_resident_kb(process.pid) // 1024} MB, {_count_files(process.pid)} files"
        for name, process in site.processes.items()
    )
    return f"{'; '.join(parts)}; {queued:.0f} tasks queued"


def _count_files(pid: int) -> int:
    return len(list(Path(f"/proc/{pid}/fd").iterdir()))


def _resident_kb(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() // 1024


def _cpu_seconds(site: Site) -> float:
    stats = (Path(f"/proc/{each.pid}/stat").read_text().split() for each in site.processes.values())
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    main()
