"""Friends on two server processes: what waiting costs, and how soon a move is seen."""

import asyncio
import time
from random import Random

from tests.benchmarks.rig import family_cpu_seconds, ms, percentile, site
from tests.support.client import Player, mover_first
from tests.support.servers import Server

TITLE = "Live tables"
COLUMNS = ("Waiting tables", "Servers' CPU", "Database's CPU", "Moves", "Seen p50", "Seen p95")
PLAYING_AT_ONCE = 4
MOVES_A_TABLE = 2
LONGEST_THOUGHT = 0.2
"""A random pause before each move, so that it falls anywhere between two of the server's polls."""


async def measure(cluster, options):
    with site(cluster) as here, Server(here.data_dir, **here.env) as there:
        tables = [await _seat_friends(here, there) for _ in range(options.tables)]
        groups = [[here.process.pid, there.process.pid], [cluster.pid] if cluster else []]
        before = [family_cpu_seconds(*pids) for pids in groups]
        await asyncio.sleep(options.seconds)
        servers, database = (
            (family_cpu_seconds(*pids) - used) / options.seconds
            for pids, used in zip(groups, before, strict=True)
        )
        delays, waiting, rng = [], iter(tables), Random(0)

        async def play():
            for streams in waiting:
                delays.extend([await _move(streams, rng) for _ in range(MOVES_A_TABLE)])

        await asyncio.gather(*(play() for _ in range(PLAYING_AT_ONCE)))
        for streams in tables:
            for friend in streams:
                friend.close()
    shares = f"{servers:.1%} of a core", f"{database:.1%}" if cluster else "included"
    seen = (ms(percentile(delays, share), 0) for share in (0.5, 0.95))
    return [(len(tables), *shares, len(delays), *seen)]


async def _seat_friends(here, there):
    host, guest = Player(here), Player(there)
    await host.invite(guest)
    return {friend: await friend.listen() for friend in (host, guest)}


async def _move(streams, rng):
    """Seconds from sending a move until the friend has heard of it and fetched their table."""
    mover, friend = await mover_first(*streams)
    if mover.table.next_tap().startswith("pick"):
        await mover.tap()
    await asyncio.sleep(rng.uniform(0, LONGEST_THOUGHT))
    version, sent = mover.table.version + 1, time.perf_counter()
    await mover.tap()
    await streams[friend].reach(version)
    await friend.refresh()
    return time.perf_counter() - sent
