"""The queue on two server processes: what waiting costs, and how soon two are at their table.

python -m tests.benchmarks.pairing COUNT   queues people who fit nobody, and prints their keys.
"""

import asyncio
import json
import subprocess
import sys
import time
from random import Random

from tests.benchmarks.rig import family_cpu_seconds, ms, percentile, site
from tests.support.seekers import Seeker
from tests.support.servers import ROOT, Server

TITLE = "Finding a stranger"
COLUMNS = ("Waiting", "Servers' CPU", "Database's CPU", "Pairs", "Seated p50", "Seated p95")
FAR_APART = 1_000_000
"""In rating: no range widens so far, so these wait for the whole run."""


async def measure(cluster, options):
    with site(cluster) as here, Server(here.data_dir, **here.env) as there:
        command = [sys.executable, "-m", __name__, str(options.tables)]
        queued = json.loads(subprocess.check_output(command, env=here.env, cwd=ROOT))
        crowd = [Seeker((here, there)[place % 2]) for place in range(len(queued))]
        for seeker, (key, seek_id) in zip(crowd, queued, strict=True):
            seeker.cookies["gin_session"] = key
            assert (await seeker.listen(path=f"/someone/{seek_id}/events")).status == 200
        await asyncio.sleep(1)
        groups = [[here.process.pid, there.process.pid], [cluster.pid] if cluster else []]
        before = [family_cpu_seconds(*pids) for pids in groups]
        await asyncio.sleep(options.seconds)
        servers, database = (
            (family_cpu_seconds(*pids) - used) / options.seconds
            for pids, used in zip(groups, before, strict=True)
        )
        rng = Random(0)
        delays = [await _pair(here, there, rng) for _ in range(max(options.tables // 5, 2))]
        for seeker in crowd:
            seeker.close()
    shares = f"{servers:.1%} of a core", f"{database:.1%}" if cluster else "included"
    seated = (ms(percentile(delays, share), 0) for share in (0.5, 0.95))
    return [(len(crowd), *shares, len(delays), *seated)]


async def _pair(here, there, rng):
    """Seconds from the second player's press until both have fetched their table."""
    first, second = Seeker(here), Seeker(there)
    await first.join()
    waiting = asyncio.create_task(_follow(first))
    await asyncio.sleep(rng.uniform(0.2, 0.4))
    pressed = time.perf_counter()
    await second.join()
    await second.visit("/someone/")
    await asyncio.gather(waiting, _follow(second))
    return time.perf_counter() - pressed


async def _follow(seeker):
    """Answer whatever the stream tells of, as the page does, and go to the table."""
    stream = await seeker.listen(path=seeker.events)
    if seeker.state == "offered":
        await seeker.answer("yes")
    while seeker.state != "seated":
        await stream.event()
        await seeker.answer("yes")
    await seeker.visit(seeker.address)
    seeker.close()


def queue_loners(count):
    import django

    django.setup()
    from datetime import timedelta

    from django.utils import timezone

    from play.models import Seek, new_token
    from play.services import visitors

    now = timezone.now()
    for place in range(1, count + 1):
        device = visitors.create(new_token())
        seek = Seek.objects.create(
            visitor=device.visitor,
            rating=place * FAR_APART,
            since=now,
            connected_until=now + timedelta(minutes=1),
        )
        yield device.session_key, seek.pk


if __name__ == "__main__":
    print(json.dumps(list(queue_loners(int(sys.argv[1])))))
