"""Has the coach go through finished deals, a few at a time, and keeps what it finds."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from engine.coach.luck import luck
from engine.coach.marks import Marks
from engine.coach.review import Decision
from play.models import Appraisal, Deal
from play.review.storage import PlayedHand
from play.site.refusals import StaleError, unless_overtaken

BATCH = 24
MOVES_A_BATCH = 500
"""One request judges so many deals from one side, or fewer if they have this many moves."""

Side = tuple[Deal, int]
"""A deal and one of its seats."""


def batch_of(sides: Iterable[Side]) -> Iterator[Side]:
    """The first few. The coach's work goes by the move, and a deal has from 2 to 160."""
    moves = 0
    for taken, (deal, seat) in enumerate(sides):
        if taken == BATCH or moves >= MOVES_A_BATCH:
            return
        moves += deal.moves.count(",") + 1
        yield deal, seat


def first_of(seats: dict[int, int]) -> Iterator[Side]:
    """A batch from the ids of deals, each with its seat."""
    deals = Deal.objects.select_related("match").in_bulk(first := list(seats)[:BATCH])
    return batch_of((deals[each], seats[each]) for each in first if each in deals)


def appraise_more(deals: Sequence[Deal], seats: Sequence[int]) -> dict[tuple[int, int], Appraisal]:
    """Go through a few more of these. Give all that are done, by the deal's id and the seat."""
    stored = Appraisal.objects.filter(deal__in=deals, seat_index__in=seats, turns__isnull=False)
    done = {(each.deal_id, each.seat_index): each for each in stored}
    waiting = ((deal, seat) for deal in deals for seat in seats if (deal.pk, seat) not in done)
    return done | {(each.deal_id, each.seat_index): each for each in appraise(batch_of(waiting))}


def appraise(sides: Iterable[Side]) -> list[Appraisal]:
    if appraisals := [_appraisal(*side) for side in sides]:
        with suppress(StaleError), unless_overtaken():
            Appraisal.objects.bulk_create(
                # In one order for everybody: both players may be storing the same rows.
                sorted(appraisals, key=lambda each: (each.deal_id, each.seat_index)),
                update_conflicts=True,
                unique_fields=["deal", "seat_index"],
                update_fields=["cost", "kinds", "mistakes", "turns", "counted", "lapses"],
            )
    return appraisals


def _appraisal(deal: Deal, seat: int) -> Appraisal:
    hand = PlayedHand.of(deal.match, deal, seat)
    found = hand.mistakes()
    kinds = {kind: round(sum(it.cost for it in found if it.kind is kind), 1) for kind in Decision}
    return Appraisal(
        deal=deal,
        seat_index=seat,
        cost=sum(kinds.values()),
        kinds=kinds,
        mistakes=[[each.step, each.kind, each.cost] for each in found],
        luck=[luck(hand.final, seat), luck(hand.final, 1 - seat)],
        **Marks.of(hand.final, seat, found).to_json(),
    )
