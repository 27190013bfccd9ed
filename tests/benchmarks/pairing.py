"""The queue on two server processes: what waiting costs, and how soon two are at their table.

python -m tests.benchmarks.pairing COUNT   queues people who fit nobody, and prints their keys.
python -m tests.benchmarks.pairing --backlog COUNT   times one sweep that pairs so many.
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
COLUMNS = (
    *("Waiting", "Servers' CPU", "Database's CPU", "Pairs", "Seated p50", "Seated p95"),
    *("Backlog", "Pairing it", "Pairing twice as many"),
)
BACKLOG_A_WAITER = 10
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
    backlog = BACKLOG_A_WAITER * options.tables
    sweeps = [ms(_sweep_seconds(cluster, count), 0) for count in (backlog, 2 * backlog)]
    shares = f"{servers:.1%} of a core", f"{database:.1%}" if cluster else "included"
    seated = (ms(percentile(delays, share), 0) for share in (0.5, 0.95))
    return [(len(crowd), *shares, len(delays), *seated, backlog, *sweeps)]


def _sweep_seconds(cluster, count):
    with site(cluster) as here:
        command = [sys.executable, "-m", __name__, "--backlog", str(count)]
        return float(subprocess.check_output(command, env=here.env, cwd=ROOT))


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
    from play.site.services import visitors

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


def pair_backlog(count):
    """Seconds for one sweep, undone afterwards so that no server's own sweep sees these people."""
    import django

    django.setup()
    from django.db import transaction
    from django.utils import timezone

    from play.models import Seek, Visitor
    from play.strangers.services import pairing

    rng, now = Random(0), timezone.now()
    waited = {"since": now - pairing.KEPT_WHILE_AWAY, "connected_until": now + pairing.LONGEST_WAIT}
    with transaction.atomic():
        people = Visitor.objects.bulk_create(Visitor() for _ in range(count))
        Seek.objects.bulk_create(
            Seek(visitor=each, rating=rng.gauss(1500, 200), **waited) for each in people
        )
        began = time.perf_counter()
        pairing.keep_queue()
        seconds = time.perf_counter() - began
        assert Seek.objects.filter(partner=None).count() < 2
        transaction.set_rollback(True)
    return seconds


if __name__ == "__main__":
    count = int(sys.argv[-1])
    print(json.dumps(pair_backlog(count) if "--backlog" in sys.argv else list(queue_loners(count))))
