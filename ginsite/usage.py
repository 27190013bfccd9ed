"""The whole site in numbers, for its host. Nothing here names a visitor."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db import connection
from django.db.models import Count, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from play.models import Match, Visitor

DECIDED = (Match.Status.FINISHED, Match.Status.RESIGNED, Match.Status.TIMED_OUT)


class Day(NamedTuple):
    day: date
    kind: str
    started: int
    finished: int


def start_of(days: int) -> datetime:
    """The midnight, in UTC, at which the last so many days began. Today is one of them."""
    return datetime.combine(timezone.now().date() - timedelta(days - 1), time.min, UTC)


def visitors(since: datetime | None = None) -> int:
    return (Visitor.objects.filter(last_visit__gte=since) if since else Visitor.objects).count()


def matches_by_day(since: datetime) -> list[Day]:
    started = _count(Match.objects.exclude(status__in=Match.UNDEALT), "started_at", since)
    finished = _count(Match.objects.filter(status__in=DECIDED), "moved_at", since)
    return [Day(*key, started[key], finished[key]) for key in sorted(started | finished)]


def _count(matches: QuerySet[Match], moment: str, since: datetime) -> Counter[tuple[date, str]]:
    recent = matches.filter(**{f"{moment}__gte": since})
    rows = recent.values_list(TruncDate(moment, tzinfo=UTC), "kind").annotate(Count("pk"))
    return Counter({(day, kind): count for day, kind, count in rows})


def database_bytes() -> int:
    size = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        "postgresql": "SELECT pg_database_size(current_database())",
    }
    with connection.cursor() as cursor:
        cursor.execute(size[connection.vendor])
        return int(cursor.fetchone()[0])
