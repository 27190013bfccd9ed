"""What a crowd that watches one match adds to its players' taps, and to the server's CPU."""

import asyncio
import time

from tests.benchmarks.rig import family_cpu_seconds, ms, percentile, site
from tests.support.client import HTMX, Player, let_people_watch, mover_first

TITLE = "Watchers of one match"
COLUMNS = ("Watchers", "Tap p50", "Tap p95", "CPU a move", "CPU at rest", "All have seen it, p50")
MOVES = 30
PAUSE = 0.5
"""Between moves: several times quicker than people play."""


async def measure(cluster, options):
    with site(cluster) as server:
        pids = [server.process.pid, *([cluster.pid] if cluster else [])]
        await _row(server, pids, 0, moves=5, rest=0.1)  # To fill the caches.
        moves, rest = (4, 1) if options.quick else (MOVES, 5)
        return [await _row(server, pids, size, moves, rest) for size in (0, options.watchers)]


async def _row(server, pids, size, moves, rest):
    friends = Player(server), Player(server)
    await friends[0].invite(friends[1], target=250)
    link = await let_people_watch(*friends)
    for friend in friends:
        await friend.listen()
    crowd, seen = [Player(server, {"Page-Language": "en"}) for _ in range(size)], {}
    streams = [await each.listen(path=f"{link}events") for each in crowd]
    following = [
        asyncio.create_task(_follow(*each, link, seen)) for each in zip(crowd, streams, strict=True)
    ]
    await asyncio.sleep(2)

    used = family_cpu_seconds(*pids)
    await asyncio.sleep(rest)
    resting, used = (family_cpu_seconds(*pids) - used) / rest, family_cpu_seconds(*pids)
    taps, sent = [], {}
    for _ in range(moves):
        mover, _ = await mover_first(*friends)
        if mover.table.phase == "over":
            break
        version = mover.table.version
        while mover.table.version == version and mover.table.phase != "waiting":
            began = time.perf_counter()
            await mover.tap()
            taps.append(time.perf_counter() - began)
            sent[mover.table.version] = began
        await asyncio.sleep(PAUSE)
    a_move = (family_cpu_seconds(*pids) - used) / len(sent)

    for task in following:
        assert not task.done(), task.exception()
        task.cancel()
    for each in (*friends, *crowd):
        each.close()
    delays = [seen[version] - began for version, began in sent.items() if version in seen]
    return (
        size,
        *(ms(percentile(taps, share), 1) for share in (0.5, 0.95)),
        ms(a_move, 0),
        f"{resting:.1%} of a core",
        ms(percentile(delays, 0.5), 0) if delays else "",
    )


async def _follow(watcher, stream, link, seen):
    """As the page does: fetch the table for each new version. `seen` keeps the last to have it."""
    shown = None
    while (version := await stream.event()) is not None:
        if version != shown:
            reply = await watcher.request(f"{link}table/?at={version}.0", headers=HTMX)
            assert reply.status == 200
            shown, seen[version] = version, time.perf_counter()
