"""The clocks of one visitor, for the pages that are not their table."""

from django.db.models import Case, F, When

from play.models import Match, Seat


def most_urgent_seat(visitor_id: str, but: str) -> Seat | None:
    """At a match whose clock runs or is yet to start: their own time first, then the nearest."""
    seats = Seat.objects.filter(
        visitor=visitor_id, match__status__in=Match.UNENDED, match__clock__isnull=False
    )
    urgency = Case(
        When(match__deadline=None, then=2), When(match__turn=F("index"), then=0), default=1
    )
    others = seats.exclude(match=but).select_related("match")
    return others.order_by(urgency, "match__deadline").first()
