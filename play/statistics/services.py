"""Resetting the statistics, and having the coach go through a visitor's deals."""

from django.utils import timezone

from play.models import Visitor
from play.review.queries.progress import unappraised
from play.review.services.appraisals import BATCH, appraise, first_of


def appraise_some(visitor: Visitor) -> None:
    appraise(first_of(dict(unappraised(visitor).values_list("pk", "match__seats__index")[:BATCH])))


def reset_statistics(visitor: Visitor) -> None:
    Visitor.objects.filter(pk=visitor.pk).update(counting_since=timezone.now())
