"""Visitors: how they come to exist, their limits and their name, and how their data goes."""

import ipaddress
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from play.models import Match, Seat, Start, Visitor, new_token
from play.preferences import visitor_id
from play.services.refusals import TooManyError
from play.storage.sessions import SessionStore

LIMIT_PERIOD = timedelta(hours=1)
BATCH = 200


def existing(request: HttpRequest) -> Visitor | None:
    known = visitor_id(request)
    return Visitor.objects.filter(pk=known).first() if known else None


def required(request: HttpRequest) -> Visitor:
    if (visitor := existing(request)) is None:
        raise Http404
    return visitor


def guest_id(request: HttpRequest, invitation: str) -> str:
    """The id for a newcomer who presses Join: the same for every press in one browser.

    A double click sends Join twice, and the browser drops the first reply with its cookie. If the
    second press were a stranger's, the seat would belong to a session that nobody holds.
    """
    pressed = f"{invitation} {request.META.get('CSRF_COOKIE') or new_token()}"
    return salted_hmac("play.guests", pressed, algorithm="sha256").hexdigest()[:24]


def resume(request: HttpRequest, made_id: str) -> Visitor | None:
    """Hand this request the session that its own earlier press made, if one did."""
    if visitor := Visitor.objects.filter(pk=made_id).first():
        _enter(request, visitor)
    return visitor


def _enter(request: HttpRequest, visitor: Visitor) -> None:
    if request.session.session_key != visitor.session_key:
        request.session = SessionStore(visitor.session_key)
    request.session["visitor"] = visitor.pk
    visitor_id(request)


def admit(request: HttpRequest, new_id: str = "") -> Visitor:
    """Count one start against the limits. A first POST makes the visitor, so crawlers make none."""
    visitor, address = existing(request), _address(request)
    recent = Start.objects.filter(at__gte=timezone.now() - LIMIT_PERIOD)
    if visitor and recent.filter(visitor_id=visitor.pk).count() >= settings.STARTS_PER_VISITOR:
        raise TooManyError(
            f"You have started {settings.STARTS_PER_VISITOR} matches within an hour, which is the "
            "limit, so please try again later."
        )
    if recent.filter(address=address).count() >= settings.STARTS_PER_ADDRESS:
        raise TooManyError(
            "Too many matches have been started from your network within an hour, so please try "
            "again later."
        )
    with transaction.atomic():
        if visitor is None:
            request.session.cycle_key()
            made = {"session_key": request.session.session_key or ""}
            visitor, _ = Visitor.objects.get_or_create(pk=new_id or new_token(), defaults=made)
            _enter(request, visitor)
        _forget_old_starts()
        Start.objects.create(visitor_id=visitor.pk, address=address)
    return visitor


def _address(request: HttpRequest) -> str:
    address = request.META.get("REMOTE_ADDR", "")
    try:
        # One household has a whole /64 to choose from.
        if not ipaddress.IPv6Address(address).ipv4_mapped:
            address = str(ipaddress.IPv6Network((address, 64), strict=False))
    except ValueError:
        pass
    return salted_hmac("play.starts", address, algorithm="sha256").hexdigest()[:24]


def _forget_old_starts() -> None:
    Start.objects.filter(at__lt=timezone.now() - LIMIT_PERIOD).delete()


def rename(visitor: Visitor, name: str) -> None:
    visitor.name = name
    with transaction.atomic():
        Visitor.objects.filter(pk=visitor.pk).update(name=name)
        visitor.seats.update(name=name)


def reset_statistics(visitor: Visitor) -> None:
    Visitor.objects.filter(pk=visitor.pk).update(counting_since=timezone.now())


def erase(visitor_ids: list[str]) -> int:
    """Delete visitors, and those of their matches that nobody else sits at; count the matches."""
    seats = Seat.objects.filter(visitor__in=visitor_ids)
    others = Seat.objects.filter(visitor__isnull=False).exclude(visitor__in=visitor_ids)
    with transaction.atomic():
        theirs = Match.objects.filter(pk__in=seats.values("match"))
        # The new version tells a friend's open table that the seat is empty.
        theirs.update(version=F("version") + 1)
        removed = _delete(theirs.exclude(Exists(others.filter(match=OuterRef("pk")))))
        seats.update(name="", order="", marks={}, wants_rematch=False)
        Start.objects.filter(visitor_id__in=visitor_ids).update(visitor_id="")
        Visitor.objects.filter(pk__in=visitor_ids).delete()
    return removed


def _delete(matches: QuerySet[Match]) -> int:
    return matches.delete()[1].get("play.Match", 0)


def prune() -> tuple[int, int]:
    """Remove the visitors and matches that no session can reach, in short transactions."""
    Session.objects.filter(expire_date__lt=timezone.now()).delete()
    _forget_old_starts()
    lost = Visitor.objects.exclude(Exists(Session.objects.filter(pk=OuterRef("session_key"))))
    visitors = matches = 0
    while batch := list(lost.values_list("pk", flat=True)[:BATCH]):
        visitors, matches = visitors + len(batch), matches + erase(batch)
    return visitors, matches
