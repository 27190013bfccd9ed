"""Who has alerts on, which alerts are due, and which tables wait for a visitor."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from play.models import Alert, Device, Match, Seat, Subscription, Visitor
from play.models.kinds import kinds_with
from play.table.queries.elsewhere import MY_TURN, OPEN, with_others
from play.table.storage.seated import PRESENCE, SeatedMatch


def of_device(device: Device | None) -> Subscription | None:
    return Subscription.objects.filter(device=device).first() if device else None


def of_visitor(visitor_id: str | None) -> QuerySet[Subscription]:
    return Subscription.objects.filter(device__visitor=visitor_id)


def due() -> QuerySet[Alert]:
    """The oldest first. One about a table is held for as long as that table is in sight."""
    now = timezone.now()
    ready = Alert.objects.filter(due_at__lte=now, stale_at__gt=now)
    return ready.exclude(seat__seen_at__gt=now - PRESENCE).order_by("due_at")


def tables_waiting(visitor_id: str) -> int:
    """Those with people, at which the visitor has a move to make or an offer to answer."""
    offered = Exists(Seat.objects.filter(match=OuterRef("match"), wants_rematch=True))
    seats = Seat.objects.filter(visitor=visitor_id, match__kind__in=kinds_with("live"))
    return seats.filter((OPEN & MY_TURN) | (offered & Q(wants_rematch=False))).count()


def waiting_on_subscribers(longest: timedelta) -> Iterator[SeatedMatch]:
    """Each seat in play that faces someone with alerts on, and has seen a move within `longest`."""
    subscribed = Seat.objects.filter(
        match=OuterRef("match"), visitor__devices__subscription__isnull=False
    )
    seats = Seat.objects.filter(
        Exists(subscribed.exclude(pk=OuterRef("pk"))),
        visitor__isnull=False,
        match__status=Match.Status.PLAYING,
        match__kind__in=kinds_with("live"),
        match__moved_at__gt=timezone.now() - longest,
    )
    ids = list(seats.values_list("pk", flat=True))
    for start in range(0, len(ids), 200):
        some = Seat.objects.filter(pk__in=ids[start : start + 200])
        yield from with_others(list(some.select_related("match", "deal")))


def exported(visitor: Visitor) -> list[dict[str, Any]]:
    """Without the keys, with which anybody who got the file could write to the device."""
    return [
        {
            "endpoint": each.endpoint,
            "language": each.language,
            "unsent": list(each.alerts.values("made_at", "reason", "path")),
        }
        for each in of_visitor(visitor.pk)
    ]
