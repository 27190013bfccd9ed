"""A visitor's past matches and open tables."""

from dataclasses import replace

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When

from play.models import Match, Seat
from play.models.kinds import LISTED, LIVE, RATED
from play.queries.pages import Page, paged
from play.storage.sitting import Sitting

OPEN = Q(match__status__in=(Match.Status.INVITED, Match.Status.PLAYING))
MY_TURN = Q(match__turn=F("index")) | Q(deal__finished_at__isnull=False)


def history(visitor_id: str | None, page: str | None) -> Page[Sitting]:
    played = _listed_seats(visitor_id).exclude(match__status=Match.Status.INVITED)
    return _sittings(played.order_by("-match__moved_at"), page)


def tables(visitor_id: str | None, page: str | None) -> Page[Sitting]:
    """Open tables, those that await the visitor first; then the last match with each friend.

    That last match is where its result is seen, and where a rematch starts.
    """
    superseded = Match.objects.filter(
        series=OuterRef("match__series"), started_at__gt=OuterRef("match__started_at")
    )
    friend = Seat.objects.filter(match=OuterRef("match"), visitor__isnull=False)
    rematchable = (
        Q(match__kind__in=LIVE)
        & ~Q(match__kind__in=RATED)
        & ~Exists(superseded)
        & Exists(friend.exclude(pk=OuterRef("pk")))
    )
    urgency = Case(When(OPEN & MY_TURN, then=0), When(OPEN, then=1), default=2)
    seats = _listed_seats(visitor_id).filter(OPEN | rematchable)
    return _sittings(seats.order_by(urgency, "-match__moved_at"), page)


def other_live_tables(visitor_id: str | None, match_id: str) -> list[Sitting]:
    """The first few other open tables with people, those that await the visitor first."""
    seats = _listed_seats(visitor_id).filter(OPEN, match__kind__in=LIVE)
    urgent = seats.order_by(Case(When(MY_TURN, then=0), default=1), "match__moved_at")
    others = [
        seat for seat in urgent.select_related("match", "deal")[:2] if seat.match_id != match_id
    ]
    return _with_others(others)


def hinted_hands(match: Match) -> list[int]:
    hinted = match.deals.filter(hinted=True, finished_at__isnull=False).order_by("number")
    return list(hinted.values_list("number", flat=True))


def _listed_seats(visitor_id: str | None) -> QuerySet[Seat]:
    if visitor_id is None:
        return Seat.objects.none()
    mine = Seat.objects.filter(visitor=visitor_id, match__kind__in=LISTED)
    return mine.exclude(match__status=Match.Status.CANCELLED)


def _sittings(seats: QuerySet[Seat], number: str | None) -> Page[Sitting]:
    page = paged(seats.select_related("match", "deal"), number)
    return replace(page, items=_with_others(page.items))


def _with_others(seats: list[Seat]) -> list[Sitting]:
    both = Seat.objects.filter(match__in=[seat.match_id for seat in seats])
    by_place = {(seat.match_id, seat.index): seat for seat in both}
    return [
        Sitting(seat.match, seat, other, seat.deal)
        for seat in seats
        # A match may have been erased between the two queries.
        if (other := by_place.get((seat.match_id, 1 - seat.index)))
    ]
