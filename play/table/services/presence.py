"""Who has a page open. That is a lease, which a server renews while it holds their stream."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Case, F, Q, Value, When
from django.utils import timezone

from play.models import Seat, Seek
from play.models.kinds import kinds_with
from play.site.storage.locks import unless_locked
from play.table.services.commits import nudge
from play.table.storage.seated import PRESENCE, SeatedMatch, in_sight

RENEWAL = timedelta(seconds=3)


def renew_seats(watchers: Collection[tuple[str, str | None]], on_screen: bool = True) -> None:
    """For each match and visitor. The other player is told of those who have just come."""
    seats = Seat.objects.filter(
        match__in={match for match, _ in watchers}, match__kind__in=kinds_with("live")
    )
    rows = seats.values_list("pk", "match", "visitor", "connected_until")
    watched = [row for row in rows if row[1:3] in watchers]
    renew(Seat, [row[0] for row in watched], **(_seen(timezone.now()) if on_screen else {}))
    for match_id in {match for _, match, _, until in watched if until is None}:
        nudge(match_id)


def _seen(now: datetime) -> dict[str, object]:
    """The changes to a seat whose table is in sight. After a gap, they keep its two ends."""
    was_away = Q(seen_at__lte=now - PRESENCE)
    return {
        "seen_at": now,
        "left_at": Case(When(was_away, then=F("seen_at")), default=F("left_at")),
        "back_at": Case(When(was_away, then=Value(now)), default=F("back_at")),
    }


def note_page(seated: SeatedMatch) -> None:
    """The table's page has been opened. Without scripts, no stream will follow."""
    seat, now = seated.seat, timezone.now()
    if seated.match.traits.live:
        with unless_locked():
            Seat.objects.filter(pk=seat.pk).update(**_seen(now))
        if seat.seen_at and not in_sight(seat):
            seat.left_at, seat.back_at = seat.seen_at, now
        seat.seen_at = now


def note_tap(seated: SeatedMatch) -> None:
    """A stream has usually said as much already, and then nothing is written."""
    seen_at, said_at = seated.seat.seen_at, seated.other.phrase_at
    if not in_sight(seated.seat) or (seen_at and said_at and seen_at < said_at):
        note_page(seated)


def note_polling(seated: SeatedMatch) -> None:
    """A tab out of sight holds no stream, and asks for news now and then instead."""
    until = seated.seat.connected_until
    if seated.match.traits.live and (
        not until or until < timezone.now() + PRESENCE - 1.5 * RENEWAL
    ):
        renew_seats({(seated.match.pk, seated.seat.visitor_id)}, on_screen=False)


def expire() -> None:
    lapsed = Seat.objects.filter(connected_until__lt=timezone.now())
    for seat_id, match_id in lapsed.values_list("pk", "match"):
        if lapsed.filter(pk=seat_id).update(connected_until=None):
            nudge(match_id)


def renew(model: type[Seat | Seek], ids: list[str] | list[int], **changes: object) -> None:
    if ids:
        with transaction.atomic():
            # Waiting for a row could deadlock with a move. One skipped is renewed next time.
            free = model.objects.filter(pk__in=ids).select_for_update(skip_locked=True)
            until = timezone.now() + PRESENCE
            model.objects.filter(pk__in=list(free.values_list("pk", flat=True))).update(
                connected_until=until, **changes
            )
