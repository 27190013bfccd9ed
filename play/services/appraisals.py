"""Has the coach go through a visitor's recent deals, a few at a time."""

from contextlib import suppress

from engine.coach.luck import luck
from engine.coach.review import mistakes
from play.models import Appraisal, Deal, Visitor
from play.queries import statistics
from play.services.refusals import StaleError, unless_overtaken
from play.storage import conversions

BATCH = 12
"""Deals for one request: about a quarter of a second."""


def appraise_some(visitor: Visitor) -> None:
    recent = statistics.recent_deals(visitor)
    waiting = {each.deal_id: each.seat_index for each in recent if each.cost is None}
    deals = Deal.objects.select_related("match").in_bulk(list(waiting)[:BATCH])
    appraisals = [_appraisal(deal, waiting[deal.pk]) for deal in deals.values()]
    with suppress(StaleError), unless_overtaken():
        Appraisal.objects.bulk_create(appraisals, ignore_conflicts=True)


def _appraisal(deal: Deal, seat: int) -> Appraisal:
    before = conversions.match_before(deal.match, deal)
    state = conversions.round_of(deal, before.rules)
    cost = sum(mistake.cost for mistake in mistakes(state, seat, before.score))
    both = [luck(state, seat), luck(state, 1 - seat)]
    return Appraisal(deal=deal, seat_index=seat, cost=cost, luck=both)
