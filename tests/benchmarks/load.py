"""Players who each tap every three seconds, in growing numbers until the site falls behind."""

import asyncio
import time
from random import Random

from tests.benchmarks.rig import family, family_cpu_seconds, ms, percentile, site
from tests.support.client import Player

TITLE = "Players who each tap every 3 s"
COLUMNS = ("Players", "Taps/s", "p50", "p99", "Errors", "Largest worker", "Server CPU", "Verdict")
PERIOD = 3
WORKERS = 2
P99_LIMIT = 0.150
MEMORY_LIMIT = 150e6
ARRIVING_AT_ONCE = 8
HEAD_START = 9
"""Up to this many taps, so that the crowd is not all at one point of a hand."""


async def measure(cluster, options):
    rows, players, rng = [], [], Random(0)
    with site(cluster, WORKERS) as server:
        door = asyncio.Semaphore(ARRIVING_AT_ONCE)
        for crowd in sorted(options.players):
            arrivals = [_arrive(server, door, rng) for _ in range(crowd - len(players))]
            players += await asyncio.gather(*arrivals)
            rows.append(await _step(server, players, options.seconds, rng))
            if rows[-1][-1] == "breaks":
                break
        for player in players:
            player.close()
    return rows


async def _arrive(server, door, rng):
    async with door:
        player = await Player(server).start()
        for _ in range(rng.randrange(HEAD_START)):
            await player.tap()
    return player


async def _step(server, players, seconds, rng):
    delays, errors, pid = [], [], server.process.pid
    used, start = family_cpu_seconds(pid), time.perf_counter()

    async def play(player, due):
        while due < start + seconds and time.perf_counter() < start + seconds + PERIOD:
            await asyncio.sleep(due - time.perf_counter())
            try:
                await player.tap()
            except (AssertionError, OSError, EOFError) as error:
                errors.append(error)
            # From when the tap was due: a slow server must not lighten its own load unseen.
            delays.append(time.perf_counter() - due)
            due += PERIOD

    await asyncio.gather(*(play(player, start + rng.uniform(0, PERIOD)) for player in players))
    elapsed = time.perf_counter() - start
    memory = max(process.memory_info().rss for process in family(pid))
    p99 = percentile(delays, 0.99)
    return (
        f"{len(players):,}",
        f"{len(delays) / elapsed:.0f}",
        ms(percentile(delays, 0.5), 0),
        ms(p99, 0),
        len(errors),
        f"{memory / 1e6:.0f} MB",
        f"{(family_cpu_seconds(pid) - used) / elapsed:.2f} cores",
        "holds" if p99 < P99_LIMIT and not errors and memory < MEMORY_LIMIT else "breaks",
    )
