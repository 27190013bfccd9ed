"""What a worker does by the clock and not on request: deadlines, the queue, and who is connected.

Every worker does it all, and the database decides between them, so no further service is needed.
"""

import logging
import threading
from datetime import datetime
from itertools import count

from django.db import Error, connection
from django.utils import timezone

from play.services import looking, pairing, presence, timekeeping
from play.views.stream import SUBJECTS, Streams

TICK_SECONDS = 0.5
TICKS_A_SWEEP = 4
"""Joining and leaving make offers at once. A sweep reads the whole queue, so it is rarer."""
logger = logging.getLogger("ginsite")


class Timekeeper(threading.Thread):
    def __init__(self, streams: Streams) -> None:
        super().__init__(name="timekeeper", daemon=True)
        self._streams, self._stopping = streams, threading.Event()
        self._renewed: set[tuple[str, str, str | None]] = set()
        self._renewed_at = timezone.now()

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        ticks = count()
        while not self._stopping.wait(TICK_SECONDS):
            try:
                self._renew_leases(timezone.now())
                timekeeping.keep_time()
                if next(ticks) % TICKS_A_SWEEP == 0:
                    pairing.keep_queue()
            except Error:
                # Requests report a database that is away. The time is given back on its return.
                connection.close()
            except Exception:
                logger.exception("The timekeeper failed, and goes on")

    def _renew_leases(self, now: datetime) -> None:
        """At once for a stream that has just opened, and for all of them now and then."""
        watching = self._streams.watching()
        due = now - self._renewed_at >= presence.RENEWAL
        renewing = watching if due else watching - self._renewed
        for name, subject in SUBJECTS.items():
            if watchers := {(what, who) for kind, what, who in renewing if kind == name}:
                subject.renew(watchers)
        self._renewed = watching
        if due:
            self._renewed_at = now
            presence.expire()
            looking.expire()
