"""A visitor's rating against strangers, and their record of walking away."""

from collections.abc import Sequence

from django.db.models import QuerySet

from play.models import Match, Seat, Standing, Visitor
from play.site.services.ratings import Skill, after_contest
from play.strangers.queries import skill_of


def record(match: Match, walked_away: Sequence[Seat]) -> None:
    """In the transaction that ends the match. A seat has one standing, so it cannot count twice."""
    seats = list(match.seats.order_by("index"))
    before = [Skill(*skill_of(seat.visitor_id)) for seat in seats]
    after = before.copy()
    if (winner := match.winner) is not None:
        after[winner], after[1 - winner] = after_contest(before[winner], before[1 - winner])
    Standing.objects.bulk_create(
        Standing(
            visitor_id=seat.visitor_id,
            seat=seat,
            rating=now.rating,
            doubt=now.doubt,
            change=None if winner is None else now.rating - then.rating,
            walked_away=seat in walked_away,
        )
        for seat, then, now in zip(seats, before, after, strict=True)
        if seat.visitor_id
    )


def merge(rows: QuerySet[Standing], field: str, kept: Visitor) -> None:
    """Where both have a rating, the one in less doubt stands, whichever was played for last."""
    gone_id = rows.values_list("visitor", flat=True).first()
    if (ours := skill_of(kept.pk)) and (theirs := skill_of(gone_id)):
        weaker = rows if Skill(*ours).doubt <= Skill(*theirs).doubt else kept.standings.all()
        weaker.update(superseded=True)
    rows.update(visitor=kept)
