"""A visitor's devices, and whose games a link, a code or a key opens."""

from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from play.models import Device, DeviceLink, Match, RecoveryKey, Visitor
from play.models.codes import key_digest, link_digest
from play.models.kinds import kinds_with

Pass = DeviceLink | RecoveryKey


def link(token_or_code: str) -> DeviceLink | None:
    digest = link_digest(token_or_code)
    live = DeviceLink.objects.filter(Q(token=digest) | Q(code=digest), expires__gt=timezone.now())
    return live.select_related("visitor").first()


def key(typed: str) -> RecoveryKey | None:
    return RecoveryKey.objects.select_related("visitor").filter(digest=key_digest(typed)).first()


def devices(visitor: Visitor) -> list[Device]:
    """The most lately used first."""
    return list(visitor.devices.order_by("-last_visit"))


def keys(visitor: Visitor) -> list[RecoveryKey]:
    """The newest first."""
    return list(visitor.recovery_keys.order_by("-made_at"))


class Holdings(NamedTuple):
    """Enough for a person to know their own games."""

    name: str
    matches: int
    devices: list[Device]


def holdings(visitor: Visitor) -> Holdings:
    dealt = visitor.seats.filter(match__kind__in=kinds_with("listed")).exclude(
        match__status__in=Match.UNDEALT
    )
    return Holdings(visitor.name, dealt.count(), devices(visitor))
