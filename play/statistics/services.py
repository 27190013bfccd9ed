"""Resetting the statistics, and having the coach go through recent deals."""

from django.utils import timezone

from play.models import Visitor
from play.review.services.appraisals import appraise, first_of
from play.statistics import queries


def appraise_some(visitor: Visitor) -> None:
    recent = queries.recent_deals(visitor)
    appraise(first_of({each.deal_id: each.seat_index for each in recent if each.kinds is None}))


def reset_statistics(visitor: Visitor) -> None:
    Visitor.objects.filter(pk=visitor.pk).update(counting_since=timezone.now())
