"""How long another player's tap can wait while a long history is erased, and while it is pruned."""

import asyncio
import time

from tests.benchmarks.rig import fill, ms, run_python, site
from tests.support.client import Player

TITLE = "Taps while data is deleted"
COLUMNS = ("Meanwhile", "It took", "Taps", "Slowest tap")
BETWEEN_TAPS = 0.02
AGE_AND_PRUNE = """
import django; django.setup()
from play.models import Visitor
from play.site.services.erasure import prune
Visitor.objects.filter(name="").update(last_visit="2000-01-01 00:00Z")
prune()
"""


async def measure(cluster, options):
    with site(cluster) as server:
        veteran = await Player(server).start()
        await veteran.play_until("over")
        filled = fill(server, veteran, options.erased, options.erased)
        player = await Player(server).start()
        await player.request("/data/", {"name": "Stays"})

        async def erase():
            assert (await veteran.request("/data/erase/", {})).status == 302

        others = filled["matches"] - filled["own matches"]
        rows = [
            await _row("Nothing", player, asyncio.sleep(options.seconds)),
            await _row(f"Erasing {filled['hands']:,} hands", player, erase()),
            await _row(
                f"Pruning {others:,} matches",
                player,
                asyncio.to_thread(run_python, server, "-c", AGE_AND_PRUNE),
            ),
        ]
        for each in (veteran, player):
            each.close()
    return rows


async def _row(name, player, work):
    began, job, waits = time.perf_counter(), asyncio.create_task(work), []
    while not job.done():
        tap, sent = player.table.next_tap(), time.perf_counter()
        await player.tap(tap)
        waits.append(time.perf_counter() - sent)
        await asyncio.sleep(BETWEEN_TAPS)
    await job
    return name, f"{time.perf_counter() - began:.1f} s", len(waits), ms(max(waits), 0)
