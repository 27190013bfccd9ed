"""A crowd who each act every three seconds, in growing numbers until the site falls behind."""

import asyncio
import sys
import time
from collections import Counter
from random import Random

from tests.benchmarks.crowd import Tally, arrive
from tests.benchmarks.rig import family, family_cpu_seconds, ms, percentile, site

TITLE = "Players who each act every 3 s"
COLUMNS = (
    *("Players", "Requests/s", "p50", "p99", "Reviews", "Slowest review", "Errors"),
    *("Largest worker", "Server cores", "Database cores", "Client cores", "Verdict"),
)
PERIOD = 3
WORKERS = 2
P99_LIMIT = 0.150
MEMORY_LIMIT = 150e6
ARRIVING_AT_ONCE = 8


async def measure(cluster, options):
    rows, people, rng = [], [], Random(0)
    with site(cluster, WORKERS) as server:
        door = asyncio.Semaphore(ARRIVING_AT_ONCE)

        async def let_in(number):
            async with door:
                people.extend(await arrive(server, number, rng))

        for size in sorted(options.players):
            await asyncio.gather(*map(let_in, range(len(people) // 2, (size + 1) // 2)))
            rows.append(await _step(server, cluster, people, options.seconds, rng))
            if rows[-1][-1] == "breaks":
                break
        for person in people:
            person.close()
    return rows


async def _step(server, cluster, people, seconds, rng):
    def cpu_seconds():
        database = family_cpu_seconds(cluster.pid) if cluster else 0
        return family_cpu_seconds(server.process.pid), database, time.process_time()

    tally, before, start = Tally(), cpu_seconds(), time.perf_counter()

    async def play(person, due):
        person.tally = tally
        while due < start + seconds and time.perf_counter() < start + seconds + PERIOD:
            await asyncio.sleep(due - time.perf_counter())
            # From when it was due: a slow server must not lighten its own load unseen.
            await person.act(tally, due)
            due += PERIOD

    await asyncio.gather(*(play(person, start + rng.uniform(0, PERIOD)) for person in people))
    elapsed = time.perf_counter() - start
    cores = [(now - then) / elapsed for now, then in zip(cpu_seconds(), before, strict=True)]
    for error, times in Counter(map(repr, tally.errors)).items():
        print(f"{len(people)} players, {times}×: {error}", file=sys.stderr)
    memory = max(process.memory_info().rss for process in family(server.process.pid))
    at_table, reviews = tally.delays["tap"] + tally.delays["news"], tally.delays["review"]
    p99 = percentile(at_table, 0.99)
    return (
        f"{len(people):,}",
        f"{(len(at_table) + len(reviews)) / elapsed:.0f}",
        ms(percentile(at_table, 0.5), 0),
        ms(p99, 0),
        len(reviews),
        ms(max(reviews), 0) if reviews else "",
        len(tally.errors),
        f"{memory / 1e6:.0f} MB",
        f"{cores[0]:.2f}",
        f"{cores[1]:.2f}" if cluster else "included",
        f"{cores[2]:.2f}",
        "holds" if p99 < P99_LIMIT and not tally.errors and memory < MEMORY_LIMIT else "breaks",
    )
