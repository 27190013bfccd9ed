"""Who is looking at a table with a clock. It starts, and a rematch is dealt, only when both are.

Looking is a short lease. A tap renews it, and so does a page that is in sight with no question
over it. Whoever stops looking has withdrawn their wish for a rematch.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from play.models import Match, Seat
from play.site.storage.locks import lock
from play.table.queries.seats import find
from play.table.services import clocks
from play.table.services.commits import nudge
from play.table.storage.seated import PRESENCE, SeatedMatch

LEASE = timedelta(seconds=5)
PLAIN_FORM_LEASE = timedelta(seconds=30)
"""A page without scripts cannot renew its lease."""


def arrive(seated: SeatedMatch) -> None:
    """The table's page has been opened, though perhaps in a tab that is out of sight."""
    if seated.awaits_both and not seated.seat.came:
        Seat.objects.filter(pk=seated.seat.pk).update(came=True)


def look(seated: SeatedMatch, lease: timedelta = LEASE) -> SeatedMatch:
    """Start the clock if the other player is looking too. Gives the table as it then stands."""
    if not seated.awaits_both:
        return seated
    match_id, visitor_id = seated.match.pk, seated.seat.visitor_id
    mine = Seat.objects.filter(pk=seated.seat.pk)
    with transaction.atomic():
        # With the match locked, the second of two who look at once sees the first.
        lock(Match.objects.filter(pk=match_id))
        now = timezone.now()
        _stop(mine.filter(looking_until__lte=now))
        if mine.filter(connected_until=None).exists():
            nudge(match_id)
        connected_until = now + max(lease, PRESENCE)
        mine.update(came=True, looking_until=now + lease, connected_until=connected_until)
        if _may_start(current := find(visitor_id, match_id)):
            clocks.start(current.match)
            return find(visitor_id, match_id)
    return current


def _may_start(seated: SeatedMatch) -> bool:
    # Before the clock starts, one friend can be a hand ahead of the other.
    same_hand = seated.seat.deal_id == seated.other.deal_id
    waiting = seated.awaits_both and not seated.match.ended
    return waiting and same_hand and seated.other.is_looking


def look_away(seated: SeatedMatch) -> None:
    if seated.seat.looking_until:
        _stop(Seat.objects.filter(pk=seated.seat.pk))


def leave_tables(visitor_id: str, but: str) -> None:
    """The visitor has opened a page, which is the table of the match `but` or of none."""
    _stop(Seat.objects.filter(visitor=visitor_id).exclude(match=but))


def expire() -> None:
    _stop(Seat.objects.filter(looking_until__lte=timezone.now()))


def _stop(seats: QuerySet[Seat]) -> None:
    looking = seats.filter(looking_until__isnull=False)
    for seat_id, match_id in looking.values_list("pk", "match"):
        with transaction.atomic():
            nudge(match_id)
            looking.filter(pk=seat_id).update(looking_until=None, wants_rematch=False)
