"""What the site's benchmarks share: throwaway sites, and ways to measure them."""

import asyncio
import secrets
import sys
import tempfile
import time
from contextlib import contextmanager
from math import ceil

import psutil

from tests.support.servers import Server

NO_LIMIT = "1000000"
SETTLE_SECONDS = 0.001


@contextmanager
def site(cluster, workers=1):
    """A running server with an empty database: on this PostgreSQL cluster, or else on SQLite."""
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.benchmarks.floor.settings",
        "GIN_SECRET_KEY": secrets.token_urlsafe(50),
        "GIN_STARTS_PER_ADDRESS": NO_LIMIT,
        "GIN_STARTS_PER_VISITOR": NO_LIMIT,
        "DATABASE_URL": cluster.new_database() if cluster else "",
    }
    with (
        tempfile.TemporaryDirectory(prefix="gin-bench-") as folder,
        Server(folder, workers=workers, **settings) as server,
    ):
        yield server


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


async def cost(server, request):
    """The CPU seconds of a one-worker server for this request, and the seconds waited for it."""
    used, started = cpu_seconds(server.process.pid), time.perf_counter()
    await request
    waited = time.perf_counter() - started
    await asyncio.sleep(SETTLE_SECONDS)  # The server tidies up after it has replied.
    return cpu_seconds(server.process.pid) - used, waited


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def ms(seconds, digits=2):
    return f"{1000 * seconds:.{digits}f} ms"
