"""The hands that count towards a visitor's grade, and what the coach has made of them.

Nothing is copied or added up ahead of time, so a merge, a reset and an erasure need no step here.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Sum, prefetch_related_objects
from django.db.models.functions import TruncDate

from engine.coach.grades import Total
from engine.coach.trends import weaknesses
from play.models import Appraisal, Deal, Visitor
from play.models.kinds import kinds_with
from play.review.storage import Example, marks_of

RECENT = 120
"""How many of the latest deals are searched for habits, and for luck."""
HABITS_SHOWN = 2


def counted_deals(visitor: Visitor) -> QuerySet[Deal]:
    """Those that are in the statistics, each with the visitor's `seat`."""
    return Deal.objects.filter(
        Q(match__seats__counting_since=None)
        | Q(match__seats__counting_since__lte=F("finished_at")),
        match__seats__visitor=visitor,
        match__kind__in=kinds_with("counted"),
        finished_at__gte=visitor.counting_since,
    ).annotate(seat=F("match__seats__index"))


def unappraised(visitor: Visitor) -> QuerySet[Deal]:
    """The latest first."""
    done = Appraisal.objects.filter(
        deal=OuterRef("pk"), seat_index=OuterRef("seat"), turns__isnull=False
    )
    return counted_deals(visitor).exclude(Exists(done)).order_by("-finished_at")


def totals_by_day(visitor: Visitor) -> list[tuple[date, Total]]:
    """Oldest first, by the visitor's own clock. Hands played with help are left out."""
    graded = counted_deals(visitor).filter(
        hinted=False, appraisals__seat_index=F("seat"), appraisals__turns__isnull=False
    )
    sums = Count("pk"), Sum("appraisals__turns"), Sum("appraisals__counted")
    days = graded.values_list(TruncDate("finished_at")).annotate(*sums)
    return sorted((day, Total.sum([Total(*figures)])) for day, *figures in days)


class Recent(NamedTuple):
    appraisals: list[Appraisal]
    """Oldest first."""
    helped: set[int]
    """The ids of the deals that were played with help."""
    waiting: dict[int, int]
    """The ids of those with no appraisal yet, each with the visitor's seat."""

    @property
    def unaided(self) -> list[Appraisal]:
        return [each for each in self.appraisals if each.deal_id not in self.helped]


def recent(visitor: Visitor) -> Recent:
    latest = counted_deals(visitor).order_by("-finished_at", "-pk")
    deals = list(latest.values_list("pk", "match__seats__index", "hinted")[:RECENT])
    stored = Appraisal.objects.filter(deal__in=[pk for pk, *_ in deals], turns__isnull=False)
    done = {(each.deal_id, each.seat_index): each for each in stored}
    return Recent(
        [done[pk, seat] for pk, seat, _ in reversed(deals) if (pk, seat) in done],
        {pk for pk, _, hinted in deals if hinted},
        {pk: seat for pk, seat, _ in deals if (pk, seat) not in done},
    )


def costliest_habits(appraisals: Sequence[Appraisal]) -> list[Example]:
    """Among these hands, which come oldest first. Each has the deal in which it cost most."""
    marks = [marks_of(each) for each in appraisals]
    found = weaknesses(marks)[:HABITS_SHOWN]
    worst = [appraisals[each.worst_hand] for each in found]
    prefetch_related_objects(worst, "deal__match")
    return [
        Example(
            weakness,
            sum(
                each.lapses[weakness.habit].cost for each in marks if weakness.habit in each.lapses
            ),
            len(marks),
            appraisal.deal,
            appraisal.seat_index,
        )
        for weakness, appraisal in zip(found, worst, strict=True)
    ]
