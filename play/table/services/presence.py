"""Who has a page open. That is a lease, which a server renews while it holds their stream."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from play.models import Seat, Seek
from play.models.kinds import kinds_with
from play.table.services.commits import nudge
from play.table.storage.seated import SeatedMatch

LEASE = timedelta(seconds=10)
RENEWAL = timedelta(seconds=3)


def renew_seats(watchers: Collection[tuple[str, str | None]]) -> None:
    """For each match and visitor. The other player is told of those who have just come."""
    seats = Seat.objects.filter(
        match__in={match for match, _ in watchers}, match__kind__in=kinds_with("live")
    )
    rows = seats.values_list("pk", "match", "visitor", "connected_until")
    watched = [row for row in rows if row[1:3] in watchers]
    renew(Seat, [row[0] for row in watched])
    for match_id in {match for _, match, _, until in watched if until is None}:
        nudge(match_id)


def note_polling(seated: SeatedMatch) -> None:
    """A tab out of sight holds no stream, and asks for news now and then instead."""
    until = seated.seat.connected_until
    if seated.match.traits.live and (not until or until < timezone.now() + LEASE - 1.5 * RENEWAL):
        renew_seats({(seated.match.pk, seated.seat.visitor_id)})


def expire() -> None:
    lapsed = Seat.objects.filter(connected_until__lt=timezone.now())
    for seat_id, match_id in lapsed.values_list("pk", "match"):
        if lapsed.filter(pk=seat_id).update(connected_until=None):
            nudge(match_id)


def renew(model: type[Seat | Seek], ids: list[str] | list[int]) -> None:
    if ids:
        with transaction.atomic():
            # Waiting for a row could deadlock with a move. One skipped is renewed next time.
            free = model.objects.filter(pk__in=ids).select_for_update(skip_locked=True)
            until = timezone.now() + LEASE
            model.objects.filter(pk__in=list(free.values_list("pk", flat=True))).update(
                connected_until=until
            )
