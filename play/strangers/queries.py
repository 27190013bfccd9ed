"""The queue, a visitor's rating, and whether they are in a rated match."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from play.models import Block, Seat, Seek, Standing, Visitor

RATINGS_SHOWN = 100
CONDUCT_MATCHES, CONDUCT_PERIOD = 10, timedelta(days=7)
"""Walking away is remembered for this many matches, and no longer than this."""


def seek_of(visitor_id: str | None) -> Seek | None:
    return Seek.objects.filter(visitor=visitor_id).first() if visitor_id else None


def waiting() -> QuerySet[Seek]:
    """Those who have a page open, and whose turn to be paired has come."""
    now = timezone.now()
    return Seek.objects.filter(connected_until__gt=now, since__lte=now)


def anyone_waiting(but: str | None) -> bool:
    return waiting().exclude(visitor=but or "").exists()


def seekers(seek_ids: Collection[str]) -> set[tuple[str, str | None]]:
    """Each place in the queue, with each device of its visitor."""
    return set(Seek.objects.filter(pk__in=seek_ids).values_list("pk", "visitor__devices"))


def _standings(visitor_id: str | None) -> QuerySet[Standing]:
    return Standing.objects.filter(visitor=visitor_id or "").order_by("-at", "-pk")


def _rated(visitor_id: str | None) -> QuerySet[Standing]:
    """The matches that their rating rests on. A void one says nothing of skill."""
    return _standings(visitor_id).filter(change__isnull=False, superseded=False)


def skill_of(visitor_id: str | None) -> tuple[float, ...]:
    """Their rating and its doubt; nothing before their first match."""
    return _rated(visitor_id).values_list("rating", "doubt").first() or ()


def times_walked_away(visitor_id: str) -> int:
    recent = _standings(visitor_id).filter(at__gte=timezone.now() - CONDUCT_PERIOD)
    return sum(recent.values_list("walked_away", flat=True)[:CONDUCT_MATCHES])


class Rated(NamedTuple):
    rating: float
    at: datetime


def rating_history(visitor_id: str | None) -> list[Rated]:
    """After each of their latest rated matches, the oldest first."""
    rated = _rated(visitor_id).values_list("rating", "at")
    return [Rated(*each) for each in rated[:RATINGS_SHOWN]][::-1]


def standing_after(seat: Seat) -> Standing | None:
    return Standing.objects.filter(seat=seat).first()


def has_blocked(seat: Seat, other: Seat) -> bool:
    return Block.objects.filter(visitor=seat.visitor_id, other=other.visitor_id or "").exists()


def blocks_made(visitor_id: str | None) -> int:
    return Block.objects.filter(visitor=visitor_id or "").count()


def download(visitor: Visitor) -> dict[str, object]:
    standing = ("at", "rating", "doubt", "change", "walked_away", "superseded")
    return {
        "ratings": list(visitor.standings.order_by("at").values(*standing)),
        "avoided_players": list(visitor.blocks.values("at")),
        "in_the_queue": list(Seek.objects.filter(visitor=visitor).values("since")),
    }
