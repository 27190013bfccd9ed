"""How a visitor's data goes: at their own wish, or when they have stayed away too long.

It goes a slice at a time, so that nobody's tap waits long. The visitor goes last: whoever is cut
short half way can still ask again.
"""

import logging
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Count, Exists, F, OuterRef, QuerySet
from django.utils import timezone

from play.models import Deal, Device, DeviceLink, JobHeartbeat, Match, Seat, Visitor
from play.models.kinds import kinds_with
from play.site.registry import installed
from play.site.services import limits
from play.site.storage.locks import checkpoint, lock, one_slice

ROWS_A_SLICE = 200
KEPT_WITH_A_KEY = timedelta(days=5 * 366)
"""After the last visit of someone who has a recovery key."""
JOB, PRUNING_INTERVAL = "prune", timedelta(days=1)
logger = logging.getLogger("ginsite")


def erase(visitor_ids: list[str]) -> int:
    """Delete visitors, and those of their matches that nobody else sits at; count the matches."""
    seats, removed = Seat.objects.filter(visitor__in=visitor_ids), 0
    while True:
        for feature in installed():
            feature.before_erasure(visitor_ids)
        for match_ids in _slices(Match.objects.filter(pk__in=seats.values("match"))):
            removed += _leave(match_ids, visitor_ids)
        with one_slice():
            for feature in installed():
                feature.on_leaving(visitor_ids)
            # From here nobody can seat them. Another tab may have, while the slices went by.
            lock(Visitor.objects.filter(pk__in=visitor_ids))
            if not (seats.exists() or any(it.left_to_erase(visitor_ids) for it in installed())):
                devices = Device.objects.filter(visitor__in=visitor_ids)
                Session.objects.filter(pk__in=devices.values("session_key")).delete()
                limits.forget(visitor_ids)
                Visitor.objects.filter(pk__in=visitor_ids).delete()
                return removed


def prune() -> tuple[int, int]:
    """Remove the devices and visitors that have not been back, and the matches of nobody."""
    now = timezone.now()
    _delete(Session.objects.filter(expire_date__lt=now))
    _delete(Device.objects.exclude(Exists(Session.objects.filter(pk=OuterRef("session_key")))))
    _delete(DeviceLink.objects.filter(expires__lt=now))
    limits.forget_expired()
    gone = Visitor.objects.filter(
        last_visit__lt=now - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    ).exclude(recovery_keys__isnull=False, last_visit__gte=now - KEPT_WITH_A_KEY)
    visitors = matches = 0
    while batch := list(gone.values_list("pk", flat=True)[:ROWS_A_SLICE]):
        visitors, matches = visitors + len(batch), matches + erase(batch)
    return visitors, matches + sum(_leave(each, []) for each in _slices(_ownerless()))


def _ownerless() -> QuerySet[Match]:
    taken = Seat.objects.filter(match=OuterRef("pk"), visitor__isnull=False)
    return Match.objects.exclude(Exists(taken))


def _leave(match_ids: list[str], visitor_ids: list[str]) -> int:
    """Empty these visitors' seats, and delete the matches that are then nobody's."""
    matches = Match.objects.filter(pk__in=match_ids)
    with one_slice():
        # Matches before their deals, as a move takes them. The other order could deadlock.
        lock(matches)
        lock(Deal.objects.filter(match__in=match_ids))
        # The new version tells a friend's open table that the seat is empty.
        matches.update(version=F("version") + 1)
        theirs = Seat.objects.filter(match__in=match_ids, visitor__in=visitor_ids)
        # A made-up name was never theirs, and is part of the other's history.
        theirs.exclude(match__kind__in=kinds_with("aliases")).update(name="")
        theirs.update(phrase="", phrase_at=None, connected_until=None, proposed_patience=None)
        theirs.update(seen_at=None, left_at=None, back_at=None, reminded_at=None)
        theirs.update(visitor=None, order="", highlights={}, last_tap="", wants_rematch=False)
        _, removed = _ownerless().filter(pk__in=match_ids).delete()
    return removed.get("play.Match", 0)


def _slices(matches: QuerySet[Match]) -> Iterator[list[str]]:
    found: list[str] = []
    rows = 0
    for match_id, deals in matches.values_list("pk", Count("deals")):
        found.append(match_id)
        rows += 1 + deals
        if rows >= ROWS_A_SLICE:
            yield found
            found, rows = [], 0
    if found:
        yield found


def _delete(rows: QuerySet[Any]) -> None:
    keys = list(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), ROWS_A_SLICE):
        with one_slice():
            rows.filter(pk__in=keys[start : start + ROWS_A_SLICE]).delete()


def prune_if_due() -> tuple[int, int] | None:
    """Count the visitors and matches removed, or return None if a server has had today's turn.

    A turn that is cut short loses nothing: the next one finds what it left.
    """
    now = timezone.now()
    heartbeat, _ = JobHeartbeat.objects.get_or_create(job=JOB)
    if heartbeat.at and now - heartbeat.at < PRUNING_INTERVAL:
        return None
    # Of servers that get this far together, only one changes the row.
    return prune() if JobHeartbeat.objects.filter(job=JOB, at=heartbeat.at).update(at=now) else None


def keep_house() -> None:
    if removed := prune_if_due():
        logger.info("Pruned %d visitors and %d matches.", *removed)
    checkpoint()
