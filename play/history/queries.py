"""A visitor's past matches and open tables."""

from dataclasses import replace

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When

from play.models import Match, Seat
from play.models.kinds import kinds_with
from play.site.queries import PAGE_SIZE, Page, paged
from play.table.queries.elsewhere import MY_TURN, OPEN, listed_seats, with_others
from play.table.storage.seated import SeatedMatch


def history(visitor_id: str | None, page: str | None) -> Page[SeatedMatch]:
    played = listed_seats(visitor_id).exclude(match__status=Match.Status.INVITED)
    return _seated_matches(played.order_by("-match__moved_at"), page)


def tables(visitor_id: str | None, page: str | None) -> Page[SeatedMatch]:
    """Open tables, those that await the visitor first; then the last match with each friend.

    That last match is where its result is seen, and where a rematch starts.
    """
    superseded = Match.objects.filter(
        series=OuterRef("match__series"), started_at__gt=OuterRef("match__started_at")
    )
    friend = Seat.objects.filter(match=OuterRef("match"), visitor__isnull=False)
    rematchable = (
        Q(match__kind__in=kinds_with("rematch_later"))
        & ~Exists(superseded)
        & Exists(friend.exclude(pk=OuterRef("pk")))
    )
    urgency = Case(When(OPEN & MY_TURN, then=0), When(OPEN, then=1), default=2)
    seats = listed_seats(visitor_id).filter(OPEN | rematchable)
    return _seated_matches(seats.order_by(urgency, "-match__moved_at"), page)


def turns(visitor_id: str, but: str) -> list[SeatedMatch]:
    """The tables at which another person waits for the visitor, the longest wait first."""
    live = listed_seats(visitor_id).filter(
        MY_TURN, match__status=Match.Status.PLAYING, match__kind__in=kinds_with("live")
    )
    seats = live.exclude(match=but).order_by("match__moved_at").select_related("match", "deal")
    return [each for each in with_others(list(seats[:PAGE_SIZE])) if not each.friend_left]


def hinted_hands(match: Match) -> list[int]:
    hinted = match.deals.filter(hinted=True, finished_at__isnull=False).order_by("number")
    return list(hinted.values_list("number", flat=True))


def _seated_matches(seats: QuerySet[Seat], number: str | None) -> Page[SeatedMatch]:
    page = paged(seats.select_related("match", "deal"), number)
    return replace(page, items=with_others(page.items))
