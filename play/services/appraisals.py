"""Has the coach go through a visitor's recent rounds, a few at a time."""

from engine.coach.luck import luck
from engine.coach.review import mistakes
from play import stats, stored
from play.models import Appraisal, Round, Visitor

BATCH = 12
"""Rounds for one request: about a quarter of a second."""


def appraise_some(visitor: Visitor) -> None:
    waiting = [each for each in stats.recent_rounds(visitor) if each.cost is None][:BATCH]
    rounds = Round.objects.select_related("match").in_bulk([each.round_id for each in waiting])
    appraisals = []
    for each in waiting:
        round_, seat = rounds[each.round_id], each.seat_index
        state = stored.state_of(round_, stored.rules_of(round_.match))
        score = stored.tally_of(round_.match, round_.number - 1).points
        cost = sum(mistake.cost for mistake in mistakes(state, seat, score))
        both = [luck(state, seat), luck(state, 1 - seat)]
        appraisals.append(Appraisal(round=round_, seat_index=seat, cost=cost, luck=both))
    Appraisal.objects.bulk_create(appraisals, ignore_conflicts=True)
