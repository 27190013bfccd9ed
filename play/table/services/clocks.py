"""A match's clock. A turn has its own time, and beyond that it draws on the player's reserve.

`Match.deadline` is when the turn, the showdown, or the wait for the players runs out. Nothing here
ends a match: a move is accepted for as long as `timekeeping` has not, so the version decides.
"""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from play.models import JobHeartbeat, Match
from play.site.storage import prepared_sql

TURN, RESERVE, SHOWDOWN, WAIT = 45, 120, 20, 60
"""In seconds."""
BEAT, OUTAGE = timedelta(seconds=1), timedelta(seconds=5)
"""While any clock runs, a server beats this often. A silence of the second length is an outage."""
JOB = "clocks"


def new_clock() -> dict[str, Any]:
    return {"reserves": [RESERVE, RESERVE], "running": None}


def wait_for_players(match: Match) -> None:
    """Give a new match, unsaved, only so long for its clock to start."""
    now = timezone.now()
    _start_beating(now)
    match.clock = new_clock() | {"waiting": True}
    match.deadline = now + timedelta(seconds=WAIT)


def start(match: Match) -> None:
    """Start the clock of a match that the caller has locked. It does not raise the version."""
    now = timezone.now()
    _start_beating(now)
    match.clock = new_clock()
    _run(match, match.clock, now)
    changes = {"clock": match.clock, "deadline": match.deadline, "news": F("news") + 1}
    Match.objects.filter(pk=match.pk).update(**changes)


def press(match: Match) -> tuple[str, ...]:
    """Switch a running clock to `match.turn`, without saving. Return the changed fields."""
    if match.clock and not match.clock_runs:
        # Starting raises no version, and may have happened since the match was read.
        row = Match.objects.select_for_update().filter(pk=match.pk)
        match.clock, match.deadline = row.values_list("clock", "deadline").first() or (None, None)
    clock, now = match.clock, timezone.now()
    if not (clock and match.deadline and match.clock_runs) or clock["running"] == match.turn:
        return ()
    if (mover := clock["running"]) is not None:
        left = (match.deadline + _outage(_last_beat(), now) - now).total_seconds()
        clock["reserves"][mover] = min(clock["reserves"][mover], max(round(left), 0))
    _run(match, clock, now)
    return "clock", "deadline"


def _run(match: Match, clock: dict[str, Any], now: datetime) -> None:
    clock["running"] = match.turn
    allowed = SHOWDOWN if match.turn is None else TURN + clock["reserves"][match.turn]
    match.deadline = now + timedelta(seconds=allowed)


def beat() -> bool:
    """Give back the time for which no server was running. Say whether any clock runs."""
    if not prepared_sql.clocks_in_use(JOB):
        return False
    now, last = timezone.now(), _last_beat()
    heartbeat, running = JobHeartbeat.objects.filter(job=JOB, at=last), running_matches()
    if not running.exists():
        heartbeat.update(at=None)
        return False
    if last is None:
        _start_beating(now)
    elif now - last >= BEAT:
        with transaction.atomic():
            # If several servers restart together, only the one that updates the row adds time.
            if heartbeat.update(at=now) and (lost := _outage(last, now)):
                running.update(deadline=F("deadline") + lost, news=F("news") + 1)
    return True


def running_matches() -> QuerySet[Match]:
    return Match.objects.filter(deadline__isnull=False)


def _last_beat() -> datetime | None:
    return JobHeartbeat.objects.filter(job=JOB).values_list("at", flat=True).first()


def _outage(last_beat: datetime | None, now: datetime) -> timedelta:
    return now - last_beat if last_beat and now - last_beat > OUTAGE else timedelta()


def _start_beating(now: datetime) -> None:
    JobHeartbeat.objects.bulk_create([JobHeartbeat(JOB, now)], ignore_conflicts=True)
    JobHeartbeat.objects.filter(job=JOB, at=None).update(at=now)
