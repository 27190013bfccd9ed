"""What a worker does by the clock and not on request: the features' jobs, and renewing leases.

Every worker does it all, and the database decides between them, so no further service is needed.
"""

import logging
import threading
from collections import Counter
from collections.abc import Sequence
from itertools import count

from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from ginsite.server.stream import SUBJECTS, Streams
from play.site.registry import Job, OpenStream, installed
from play.table.services.presence import RENEWAL

TICK_SECONDS = 0.5
logger = logging.getLogger("ginsite")


def start(streams: Streams) -> threading.Event:
    """Setting the event stops them."""
    stopping = threading.Event()
    jobs = [Job(Leases(streams).renew, TICK_SECONDS)]
    jobs += [job for feature in installed() for job in feature.jobs]
    shared = [job for job in jobs if not job.own_thread]
    for group in [shared, *([job] for job in jobs if job.own_thread)]:
        threading.Thread(target=_repeat, args=(group, stopping), name="jobs", daemon=True).start()
    return stopping


def _repeat(jobs: Sequence[Job], stopping: threading.Event) -> None:
    tick, ticks = min(job.seconds for job in jobs), count()
    while not stopping.wait(tick):
        number = next(ticks)
        for job in jobs:
            if number % round(job.seconds / tick) == 0:
                _run(job)


def _run(job: Job) -> None:
    rare = job.own_thread and not job.stays_connected
    try:
        job.run()
    except (InterfaceError, OperationalError) as error:
        connection.close()
        # Requests report a database that is away, and a frequent job would do so every second.
        if rare:
            logger.warning("A job is waiting for the database: %s", " ".join(str(error).split()))
    except Exception:
        logger.exception("A job failed, and will be tried again")
    if rare:
        connection.close()


class Leases:
    """Notes who is still connected: at once for a new stream, and for all now and then."""

    def __init__(self, streams: Streams) -> None:
        self._streams = streams
        self._renewed: set[tuple[str, str, str | None]] = set()
        self._counted: Counter[tuple[str, str]] = Counter()
        self._renewed_at = timezone.now()

    def renew(self) -> None:
        now, watching = timezone.now(), self._streams.watching()
        due = now - self._renewed_at >= RENEWAL
        renewing = watching if due else watching - self._renewed
        audiences = self._streams.audiences()
        recounted = [
            key for key in audiences | self._counted if due or audiences[key] != self._counted[key]
        ]
        for name, subject in SUBJECTS.items():
            if isinstance(subject, OpenStream):
                if counts := {key[1]: audiences[key] for key in recounted if key[0] == name}:
                    subject.report(counts)
            elif watchers := {(what, who) for kind, what, who in renewing if kind == name}:
                subject.renew(watchers)
        self._renewed, self._counted = watching, audiences
        if due:
            self._renewed_at = now
