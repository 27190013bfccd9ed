"""A request, as this site's middleware hands it to a view."""

import ipaddress
from contextlib import suppress

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from play.models import Device, Visitor
from play.models.preferences import Preferences
from play.site.storage.sessions import SessionStore


class Request(HttpRequest):
    session: SessionStore
    htmx: HtmxDetails
    earlier_keys: list[str]
    """Session keys that this browser has held, and that the site did not know."""
    device: Device | None
    visitor: Visitor | None
    """Nobody until their first POST, so that crawlers make no rows."""


def visitor_id(request: Request) -> str | None:
    return request.visitor.pk if request.visitor else None


def preferences(request: Request) -> Preferences:
    return request.visitor.preferences if request.visitor else Preferences()


def address(request: HttpRequest) -> str:
    """Where the request came from, as limits count it: one household has a whole IPv6 /64."""
    found: str = request.META.get("REMOTE_ADDR", "")
    with suppress(ValueError):
        if not ipaddress.IPv6Address(found).ipv4_mapped:
            return str(ipaddress.IPv6Network((found, 64), strict=False))
    return found
