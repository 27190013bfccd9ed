"""The one queue. Two who fit are offered to each other, and seated when both pages say yes.

A page that is waiting in sight says yes by itself; any other asks its player first. Every change
is made under one lock in the database, so nobody is seated twice, by any number of servers.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import F, Q
from django.utils import timezone

from play.models import Block, JobHeartbeat, Seek, Visitor
from play.site.refusals import StaleError, unless_overtaken
from play.site.services.ratings import Skill
from play.strangers import queries
from play.strangers.services import matches
from play.table.queries import elsewhere
from play.table.services.presence import RENEWAL, renew
from play.table.storage.seated import PRESENCE

NEAR, WIDENING = 100, 25
"""The difference in rating that is accepted at once, and the more for each second of waiting."""
TIME_TO_ANSWER = timedelta(seconds=20)
FRESH = timedelta(seconds=3)
"""A page repeats its yes every second. An older one may be from a page that has closed."""
KEPT_WHILE_AWAY, LONGEST_WAIT = timedelta(minutes=1), timedelta(hours=1)
MINUTES_HELD_BACK = (0, 0, 1, 3, 6, 10)
"""By how often they have lately walked away. Once may be a dropped line."""
LOCK = "queue"
NO_OFFER = {"partner": None, "offered_at": None, "first_yes": None, "last_yes": None}


@contextmanager
def locked_queue() -> Iterator[None]:
    with unless_overtaken():
        while not JobHeartbeat.objects.filter(job=LOCK).update(at=timezone.now()):
            JobHeartbeat.objects.bulk_create([JobHeartbeat(LOCK)], ignore_conflicts=True)
        yield


def join(visitor: Visitor) -> None:
    """Joining again keeps one's place. Someone who is in a rated match is not added."""
    now, walked = timezone.now(), queries.times_walked_away(visitor.pk)
    held_back = timedelta(minutes=MINUTES_HELD_BACK[min(walked, len(MINUTES_HELD_BACK) - 1)])
    place = {"rating": Skill(*queries.skill_of(visitor.pk)).rating, "since": now + held_back}
    here = {"connected_until": now + PRESENCE}
    with locked_queue():
        if elsewhere.rated_match(visitor.pk) is None:
            Seek.objects.update_or_create(here, place | here, visitor=visitor)
            _make_offers()


def leave(*visitor_ids: str | None) -> None:
    with locked_queue():
        _wake(Q(partner__visitor__in=visitor_ids), **NO_OFFER)
        Seek.objects.filter(visitor__in=visitor_ids).delete()
        _make_offers()


def leave_for_good(visitor_ids: list[str]) -> None:
    """Before an erasure. The queue comes first, so that a match being dealt is resigned too."""
    leave(*visitor_ids)
    matches.resign_all(visitor_ids)


def note_open_page(visitor_id: str) -> None:
    """A page that asks is open, whether or not its stream gets through."""
    now = timezone.now()
    due = Seek.objects.filter(visitor=visitor_id, connected_until__lt=now + PRESENCE - RENEWAL)
    if due.exists():
        due.update(connected_until=now + PRESENCE)


def say_yes(visitor_id: str) -> None:
    """Seat both players when this page repeats its yes, if the other has said yes since its first.

    That proves that both pages were still open after both players had agreed.
    """
    with locked_queue():
        now, mine = timezone.now(), queries.seek_of(visitor_id)
        if mine is None or (theirs := mine.partner) is None:
            return
        if (
            mine.first_yes
            and theirs.last_yes
            and theirs.last_yes >= max(mine.first_yes, now - FRESH)
        ):
            _seat(theirs.visitor_id, mine.visitor_id)
            return
        Seek.objects.filter(pk=mine.pk).update(first_yes=mine.first_yes or now, last_yes=now)
        if mine.first_yes is None:
            _wake(Q(pk=theirs.pk))


def _seat(*visitor_ids: str) -> None:
    # Someone in the queue can be given a rated match by a merge.
    if playing := [each for each in visitor_ids if elsewhere.rated_match(each)]:
        leave(*playing)
    else:
        Seek.objects.filter(visitor__in=visitor_ids).delete()
        matches.seat(*visitor_ids)


def keep_queue() -> None:
    """Drop those who have gone or not answered, and pair those whose range has widened."""
    now = timezone.now()
    if not Seek.objects.exists():
        return
    gone = Q(connected_until__lt=now - KEPT_WHILE_AWAY) | Q(since__lt=now - LONGEST_WAIT)
    silent = Q(last_yes=None) | Q(last_yes__lt=now - FRESH)
    gone |= Q(partner__isnull=False, offered_at__lt=now - TIME_TO_ANSWER) & silent
    cut_off = Q(partner__isnull=False, connected_until__lt=now)
    # Looking needs no lock, and there is seldom anything to do.
    if Seek.objects.filter(gone | cut_off).exists() or _pairs(now):
        with suppress(StaleError), locked_queue():
            dropped = list(Seek.objects.filter(gone).values_list("pk", flat=True))
            absent = [*dropped, *Seek.objects.filter(cut_off).values_list("pk", flat=True)]
            _wake(Q(pk__in=absent) | Q(partner__in=absent), **NO_OFFER)
            Seek.objects.filter(pk__in=dropped).delete()
            _make_offers()
    _tell_of_others_waiting()


def _wake(which: Q, **changes: Any) -> None:
    Seek.objects.filter(which).update(version=F("version") + 1, **changes)


def _tell_of_others_waiting() -> None:
    """A waiting page says whether anyone else is waiting, so it is woken when that changes."""
    some = list(queries.waiting().values_list("pk", flat=True)[:2])
    alone = Q(pk__in=some) if len(some) == 1 else Q(pk="") if some else ~Q(pk="")
    wrong = (alone & Q(others_waiting=True)) | (~alone & Q(others_waiting=False))
    if Seek.objects.filter(wrong).exists():
        with locked_queue():
            _wake(wrong, others_waiting=~F("others_waiting"))


def _make_offers() -> None:
    now = timezone.now()
    offers = [
        Seek(pk=seek, partner_id=partner)
        for pair in _pairs(now)
        for seek, partner in (pair, pair[::-1])
    ]
    if offers:
        _wake(Q(pk__in=[each.pk for each in offers]), **NO_OFFER | {"offered_at": now})
        # Each batch is one CASE, which the database reads through for every row of it.
        Seek.objects.bulk_update(offers, ["partner"], batch_size=100)


class Seeker(NamedTuple):
    """They sort by rating, and then by who has waited longest."""

    rating: float
    since: datetime
    seek_id: str
    visitor_id: str


def _pairs(now: datetime) -> list[tuple[str, str]]:
    """Pair in order of waiting, each with the nearest rating within their range."""
    unoffered = queries.waiting().filter(partner=None).order_by("since")
    in_line = [Seeker(*row) for row in unoffered.values_list("rating", "since", "pk", "visitor")]
    if len(in_line) < 2:
        return []
    among = Block.objects.filter(visitor__seek__isnull=False, other__seek__isnull=False)
    avoided: dict[str, set[str]] = defaultdict(set)
    for one, other in among.values_list("visitor", "other"):
        avoided[one].add(other)
        avoided[other].add(one)
    free, taken, pairs = sorted(in_line), set(), []
    for first in in_line:
        if first in taken:
            continue
        del free[bisect_left(free, first)]
        reach = NEAR + WIDENING * (now - first.since).total_seconds()
        second = _nearest(free, first.rating, avoided[first.visitor_id])
        if second and abs(second.rating - first.rating) <= reach:
            del free[bisect_left(free, second)]
            taken.add(second)
            pairs.append((first.seek_id, second.seek_id))
    return pairs


def _nearest(free: list[Seeker], rating: float, avoided: set[str]) -> Seeker | None:
    """`free` is sorted. Of those who are equally near, the one who has waited longest."""

    def first_of(places: range) -> Seeker | None:
        return next((free[at] for at in places if free[at].visitor_id not in avoided), None)

    def start_of(rating: float) -> int:
        return bisect_left(free, rating, key=lambda each: each.rating)

    above = first_of(range(start_of(rating), len(free)))
    if below := first_of(range(start_of(rating) - 1, -1, -1)):
        below = first_of(range(start_of(below.rating), len(free)))
    found = [each for each in (below, above) if each]
    return min(found, key=lambda each: (abs(each.rating - rating), each.since), default=None)


def renew_seeks(watchers: Collection[tuple[str, str | None]]) -> None:
    renew(Seek, [seek_id for seek_id, _ in watchers])
