"""How a visitor's data goes: at their own wish, or when they have stayed away too long."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from play.models import Device, Match, Seat, Visitor
from play.services import limits

BATCH = 200


def erase(visitor_ids: list[str]) -> int:
    """Delete visitors, and those of their matches that nobody else sits at; count the matches."""
    seats = Seat.objects.filter(visitor__in=visitor_ids)
    others = Seat.objects.filter(visitor__isnull=False).exclude(visitor__in=visitor_ids)
    devices = Device.objects.filter(visitor__in=visitor_ids)
    with transaction.atomic():
        theirs = Match.objects.filter(pk__in=seats.values("match"))
        # The new version tells a friend's open table that the seat is empty.
        theirs.update(version=F("version") + 1)
        _, removed = theirs.exclude(Exists(others.filter(match=OuterRef("pk")))).delete()
        seats.update(name="", order="", highlights={}, last_tap="", wants_rematch=False)
        Session.objects.filter(pk__in=devices.values("session_key")).delete()
        limits.forget(visitor_ids)
        Visitor.objects.filter(pk__in=visitor_ids).delete()
    return removed.get("play.Match", 0)


def prune() -> tuple[int, int]:
    """Remove the devices and visitors that have not been back, in short transactions."""
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    Device.objects.exclude(Exists(Session.objects.filter(pk=OuterRef("session_key")))).delete()
    limits.forget_expired()
    gone = Visitor.objects.filter(
        last_visit__lt=now - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    )
    visitors = matches = 0
    while batch := list(gone.values_list("pk", flat=True)[:BATCH]):
        visitors, matches = visitors + len(batch), matches + erase(batch)
    return visitors, matches
