"""How a visitor comes to exist, and what they can change about themselves."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from play.models import Device, Match, Visitor, new_token
from play.models.kinds import LIVE, OWN_NAMES
from play.services.commits import nudge
from play.services.refusals import StaleError
from play.storage import hot_path
from play.storage.locks import lock, unless_locked
from play.storage.sessions import SessionStore


def create(new_id: str) -> Device:
    """A visitor with their first device, which shares the id. Asking again gives the same one."""
    with transaction.atomic():
        visitor, made = Visitor.objects.get_or_create(pk=new_id)
        if made:
            return add_device(visitor, new_id)
        # A first device that has been signed out must not get back in by asking again.
        return visitor.devices.filter(pk=new_id).first() or create(new_token())


def add_device(visitor: Visitor, device_id: str, added_at: datetime | None = None) -> Device:
    session = SessionStore()
    session["visitor"] = visitor.pk
    session.create()
    key = session.session_key or ""
    return visitor.devices.create(pk=device_id, session_key=key, added_at=added_at)


def hold(visitor_id: str) -> None:
    """Lock a visitor until the transaction ends. One who has been erased or merged is refused."""
    if not lock(Visitor.objects.filter(pk=visitor_id)):
        raise StaleError


def note_visit(device: Device) -> bool:
    """Keep the date of the last visit, at one write a day. Say whether this was the day's first."""
    now = timezone.now()
    if device.last_visit.date() == now.date():
        return False
    device.last_visit = device.visitor.last_visit = now
    # A page that only reads must not wait for this: their next request will note the visit.
    with unless_locked():
        with transaction.atomic():
            hot_path.save(device.visitor, ["last_visit"])
            hot_path.save(device, ["last_visit"])
        return True
    return False


def prefer(visitor: Visitor, **changes: object) -> None:
    before, row = visitor.settings, Visitor.objects.filter(pk=visitor.pk)
    visitor.settings = before | changes
    if visitor.settings == before or row.filter(settings=before).update(settings=visitor.settings):
        return
    # Another request has saved a setting since this one began.
    with transaction.atomic():
        latest = row.select_for_update(no_key=True).values_list("settings", flat=True).first()
        visitor.settings = (latest or {}) | changes
        row.update(settings=visitor.settings)


def remember_table(visitor: Visitor, match_id: str) -> None:
    if visitor.table != match_id:
        visitor.table = match_id
        with unless_locked():  # They may only be looking, and their next tap will try again.
            hot_path.save(visitor, ["table"])


def remember_key_offer(visitor: Visitor, match_id: str) -> None:
    visitor.key_offered_at = match_id
    with unless_locked():
        hot_path.save(visitor, ["key_offered_at"])


def rename(visitor: Visitor, name: str) -> None:
    visitor.name = name
    with transaction.atomic():
        named = visitor.seats.exclude(match__kind__in=OWN_NAMES).exclude(name=name)
        watched = named.filter(match__kind__in=LIVE, match__status=Match.Status.PLAYING)
        # Matches before their seats, as a move takes them.
        for match_id in watched.order_by("match").values_list("match", flat=True):
            nudge(match_id)
        Visitor.objects.filter(pk=visitor.pk).update(name=name)
        named.update(name=name)


def reset_statistics(visitor: Visitor) -> None:
    Visitor.objects.filter(pk=visitor.pk).update(counting_since=timezone.now())
