"""Has the coach go through a visitor's recent deals, a few at a time."""

from contextlib import suppress

from engine.coach.luck import luck
from engine.coach.review import Decision
from play.models import Appraisal, Deal, Visitor
from play.queries import statistics
from play.services.refusals import StaleError, unless_overtaken
from play.storage.played import PlayedHand

BATCH = 12
"""Deals for one request: about a quarter of a second."""


def appraise_some(visitor: Visitor) -> None:
    recent = statistics.recent_deals(visitor)
    waiting = {each.deal_id: each.seat_index for each in recent if each.kinds is None}
    deals = Deal.objects.select_related("match").in_bulk(list(waiting)[:BATCH])
    appraisals = [_appraisal(deal, waiting[deal.pk]) for deal in deals.values()]
    with suppress(StaleError), unless_overtaken():
        Appraisal.objects.bulk_create(
            appraisals,
            update_conflicts=True,
            unique_fields=["deal", "seat_index"],
            update_fields=["cost", "kinds"],
        )


def _appraisal(deal: Deal, seat: int) -> Appraisal:
    hand = PlayedHand.of(deal.match, deal, seat)
    found = hand.mistakes()
    kinds = {kind: round(sum(it.cost for it in found if it.kind is kind), 1) for kind in Decision}
    both = [luck(hand.final, seat), luck(hand.final, 1 - seat)]
    return Appraisal(deal=deal, seat_index=seat, cost=sum(kinds.values()), kinds=kinds, luck=both)
