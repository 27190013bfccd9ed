"""What the site's benchmarks share: throwaway sites, and ways to measure them."""

import asyncio
import json
import secrets
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from itertools import cycle, islice
from math import ceil

import psutil

from tests.support.servers import ROOT, Server

NO_LIMIT = "1000000"
SETTLE_SECONDS = 0.001


@contextmanager
def site(cluster, workers=1, checkout=ROOT):
    """A running server with an empty database: on this PostgreSQL cluster, or else on SQLite."""
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.benchmarks.floor.settings",
        "GIN_SECRET_KEY": secrets.token_urlsafe(50),
        "GIN_STARTS_PER_ADDRESS": NO_LIMIT,
        "GIN_STARTS_PER_VISITOR": NO_LIMIT,
        "DATABASE_URL": cluster.new_database() if cluster else "",
    }
    command = (sys.executable, str(checkout / "manage.py"))
    with (
        tempfile.TemporaryDirectory(prefix="gin-bench-") as folder,
        Server(folder, workers=workers, command=command, **settings) as server,
    ):
        yield server


def run_python(server, *arguments):
    """With the server's settings."""
    return subprocess.check_output([sys.executable, *arguments], env=server.env, cwd=ROOT)


def fill(server, veteran, matches, hands):
    sizes = veteran.cookies["gin_session"], str(matches), str(hands)
    return json.loads(run_python(server, "-m", "tests.benchmarks.fill", *sizes))


def give_longest(server, player, hands, pads):
    sizes = player.cookies["gin_session"], str(hands), str(pads)
    return json.loads(run_python(server, "-m", "tests.benchmarks.longest", *sizes))


def family(pid):
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(pid):
    if sys.platform == "linux":
        # The id that clock_getcpuclockid(3) gives. It counts nanoseconds; psutil has 10 ms ticks.
        return time.clock_gettime(~pid << 3 | 2)
    return sum(psutil.Process(pid).cpu_times()[:2])


def family_cpu_seconds(*pids):
    """Of these processes and their children, living or ended."""
    return sum(sum(process.cpu_times()[:4]) for pid in pids for process in family(pid))


@cache
def _pids(server):
    return [process.pid for process in family(server.process.pid)]


async def cost(server, request):
    """The CPU seconds of all the server's processes for this request, and the seconds waited."""
    used, started = sum(map(cpu_seconds, _pids(server))), time.perf_counter()
    await request
    waited = time.perf_counter() - started
    await asyncio.sleep(SETTLE_SECONDS)  # The server tidies up after it has replied.
    return sum(map(cpu_seconds, _pids(server))) - used, waited


async def take_turns(pairs, count):
    """The costs of this many taps on each side, by pairs of players who are on two servers."""
    sides = [], []
    for pair in islice(cycle(pairs), count):
        for side, player in zip(sides, pair, strict=True):
            side.append(await cost(player.server, player.tap(player.table.next_tap())))
    return sides


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def ms(seconds, digits=2):
    return f"{1000 * seconds:.{digits}f} ms"
