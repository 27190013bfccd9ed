"""A visitor's tries at the daily deal, and how everyone did."""

from collections import Counter
from datetime import date, timedelta
from typing import Any

from django.db.models import Case, Count, IntegerField, QuerySet, When
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.db.models.lookups import Exact
from django.utils import timezone

from play.daily import HANDS_A_DAY
from play.models import DailyTry, Match, Visitor
from play.models.daily import PLAYER
from play.site.refusals import MissingError

DAYS_BACK = 365
"""How long a day can still be begun."""
UNFINISHED_SHOWN = 3
FINISHED = Match.Status.FINISHED


def today() -> date:
    """By the player's own clock. Whichever zone they name, that day has begun there."""
    return timezone.localdate(timezone.now())


def is_open(day: date) -> bool:
    return 0 <= (today() - day).days <= DAYS_BACK


def _counted(visitor_id: str | None) -> QuerySet[DailyTry]:
    if visitor_id is None:
        return DailyTry.objects.none()
    return DailyTry.objects.filter(visitor=visitor_id, counted=True)


def try_on(visitor_id: str | None, day: date) -> DailyTry | None:
    return _counted(visitor_id).select_related("day", "match").filter(day=day).first()


def try_at(match: Match) -> DailyTry:
    if (found := DailyTry.objects.select_related("day").filter(match=match).first()) is None:
        raise MissingError
    return found


def unfinished_days(visitor_id: str | None, but: date) -> list[date]:
    """The latest few other days whose deal the visitor has begun, and not finished."""
    begun = _counted(visitor_id).filter(match__status=Match.Status.PLAYING).exclude(day=but)
    return list(begun.order_by("-day").values_list("day", flat=True)[:UNFINISHED_SHOWN])


def in_play(visitor_id: str) -> DailyTry | None:
    """Today's unfinished deal, or else yesterday's. An older one waits on its own page."""
    begun = _counted(visitor_id).filter(match__status=Match.Status.PLAYING)
    recent = begun.filter(day__gte=today() - timedelta(1))
    return recent.select_related("match").order_by("-day").first()


def tries_between(visitor_id: str | None, first: date, last: date) -> list[DailyTry]:
    within = _counted(visitor_id).filter(day__gte=first, day__lte=last)
    return list(within.select_related("day", "match"))


def first_day(visitor_id: str | None) -> date:
    """The earliest that the visitor has played, or could."""
    played = _counted(visitor_id).order_by("day").values_list("day", flat=True)[:1]
    return min([today() - timedelta(DAYS_BACK), *played])


def run_of_days(visitor_id: str | None) -> int:
    """Days in a row that were finished and not late. Today's may be still to come."""
    on_time = _counted(visitor_id).filter(late=False, match__status=FINISHED)
    days = set(on_time.values_list("day", flat=True))
    last = today() if today() in days else today() - timedelta(1)
    return next(run for run in range(len(days) + 1) if last - timedelta(run) not in days)


def scores(day: date) -> Counter[int]:
    """How many people finished with each score. The database adds up their pads."""

    def won(hand: int) -> Case:
        winner, points = (Cast(KT(f"pad__{hand}__{at}"), IntegerField()) for at in (0, 1))
        return Case(When(Exact(winner, PLAYER), then=points), default=-points)

    finished = Match.objects.filter(daily_try__day=day, daily_try__counted=True, status=FINISHED)
    scored = finished.annotate(score=sum(map(won, range(1, HANDS_A_DAY)), won(0)))
    return Counter(dict(scored.values_list("score").annotate(people=Count("pk"))))


def exported(visitor: Visitor) -> list[dict[str, Any]]:
    """Each try's hands are with the visitor's matches, under the same starting time."""
    tries = visitor.daily_tries.order_by("day", "match__started_at")
    return [
        {"day": day, "started": started, "late": late, "counted": counted}
        for day, started, late, counted in tries.values_list(
            "day", "match__started_at", "late", "counted"
        )
    ]
