"""A visitor's devices, and the games that a link would open."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from play.account import wording as words
from play.models import Device


class DeviceRow(NamedTuple):
    id: str
    name: str
    this_one: bool
    today: bool
    last_visit: datetime
    added_at: datetime | None


def rows(devices: list[Device], this: Device) -> list[DeviceRow]:
    today = timezone.localdate()
    return [
        DeviceRow(
            id=each.pk,
            name=words.device(each.browser, each.system),
            this_one=each == this,
            today=timezone.localdate(each.last_visit) == today,
            last_visit=each.last_visit,
            added_at=each.added_at,
        )
        for each in sorted(devices, key=lambda each: each != this)
    ]


class Games(NamedTuple):
    owner: str
    matches: str
    device: str
    """The one most lately used."""


def games(name: str, matches: int, devices: list[Device]) -> Games:
    device = words.device(devices[0].browser, devices[0].system) if devices else ""
    return Games(words.owner(name), words.matches(matches), device)
