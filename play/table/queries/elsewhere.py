"""A visitor's open tables and clocks, for the pages that are not that table."""

from django.db.models import Case, F, Q, QuerySet, When

from play.models import Match, Seat, Visitor
from play.models.kinds import kinds_with
from play.table.storage.seated import SeatedMatch

OPEN = Q(match__status__in=(Match.Status.INVITED, Match.Status.PLAYING))
MY_TURN = Q(match__turn=F("index")) | Q(deal__finished_at__isnull=False)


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


def other_live_tables(visitor_id: str | None, match_id: str) -> list[SeatedMatch]:
    """The first few other open tables with people, those that await the visitor first."""
    seats = listed_seats(visitor_id).filter(OPEN, match__kind__in=kinds_with("live"))
    urgent = seats.order_by(Case(When(MY_TURN, then=0), default=1), "match__moved_at")
    others = [
        seat for seat in urgent.select_related("match", "deal")[:2] if seat.match_id != match_id
    ]
    return with_others(others)


def listed_seats(visitor_id: str | None) -> QuerySet[Seat]:
    if visitor_id is None:
        return Seat.objects.none()
    mine = Seat.objects.filter(visitor=visitor_id, match__kind__in=kinds_with("listed"))
    return mine.exclude(match__status=Match.Status.CANCELLED)


def with_others(seats: list[Seat]) -> list[SeatedMatch]:
    both = Seat.objects.filter(match__in=[seat.match_id for seat in seats])
    by_place = {(seat.match_id, seat.index): seat for seat in both}
    return [
        SeatedMatch(seat.match, seat, other, seat.deal)
        for seat in seats
        # A match may have been erased between the two queries.
        if (other := by_place.get((seat.match_id, 1 - seat.index)))
    ]


def rated_match(visitor_id: str | None) -> str | None:
    """The rated match that the visitor is playing now."""
    # Every one has a clock, and few matches do, so this reads no long history.
    playing = Match.objects.filter(deadline__isnull=False, kind__in=kinds_with("rated"))
    mine = Seat.objects.filter(match__in=playing.values("pk"), visitor=visitor_id)
    return mine.values_list("match", flat=True).first() if visitor_id else None


def matches_between(one: Visitor, other: Visitor) -> int:
    """Those in play."""
    playing = one.seats.filter(match__status=Match.Status.PLAYING)
    return playing.filter(match__seats__visitor=other).count()
