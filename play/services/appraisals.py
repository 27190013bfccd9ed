"""Has the coach go through a visitor's recent rounds, a few at a time."""

from contextlib import suppress

from engine.coach.luck import luck
from engine.coach.review import mistakes
from play import stats, stored
from play.models import Appraisal, Round, Visitor
from play.services.refusals import StaleError, unless_overtaken

BATCH = 12
"""Rounds for one request: about a quarter of a second."""


def appraise_some(visitor: Visitor) -> None:
    recent = stats.recent_rounds(visitor)
    waiting = {each.round_id: each.seat_index for each in recent if each.cost is None}
    rounds = Round.objects.select_related("match").in_bulk(list(waiting)[:BATCH])
    appraisals = []
    for round_ in rounds.values():
        seat = waiting[round_.pk]
        state = stored.state_of(round_, stored.rules_of(round_.match))
        score = stored.tally_of(round_.match, round_.number - 1).points
        cost = sum(mistake.cost for mistake in mistakes(state, seat, score))
        both = [luck(state, seat), luck(state, 1 - seat)]
        appraisals.append(Appraisal(round=round_, seat_index=seat, cost=cost, luck=both))
    with suppress(StaleError), unless_overtaken():
        Appraisal.objects.bulk_create(appraisals, ignore_conflicts=True)
