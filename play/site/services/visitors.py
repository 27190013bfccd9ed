"""How a visitor comes to exist, and what they can change about themselves."""

from datetime import datetime

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from play.models import Device, Visitor, new_token
from play.site.refusals import StaleError
from play.site.storage import prepared_sql
from play.site.storage.locks import lock, unless_locked
from play.site.storage.sessions import SessionStore


def create(new_id: str) -> Device:
    """A visitor with their first device, which shares the id. Asking again gives the same one."""
    with transaction.atomic():
        visitor, made = Visitor.objects.get_or_create(pk=new_id)
        if made:
            return add_device(visitor, new_id)
        # If that device has since been signed out, a repeat must not let it back in.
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
    # Skipped if the database is locked: the next request will note the visit.
    with unless_locked():
        with transaction.atomic():
            prepared_sql.save(device.visitor, ["last_visit"])
            prepared_sql.save(device, ["last_visit"])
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


def remove_devices(devices: QuerySet[Device]) -> None:
    Session.objects.filter(pk__in=devices.values("session_key")).delete()
    devices.delete()
