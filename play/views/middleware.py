"""Tells every view who is asking, and in what time zone."""

from collections.abc import Callable
from datetime import UTC
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpResponse
from django.utils import timezone

from play.queries.seats import MissingError
from play.services import visitors
from play.views import errors
from play.views.lanes import body_limit
from play.views.request import Request

TIME_ZONE_COOKIE = "tz"
known_zones = cache(available_timezones)


class VisitorMiddleware:
    def __init__(self, get_response: Callable[[Request], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        request.device = device = request.session.device()
        request.visitor = device.visitor if device else None
        if device and visitors.note_visit(device):
            # Only saving a session extends it, and its cookie.
            request.session.modified = True
        zone = request.COOKIES.get(TIME_ZONE_COOKIE, "")
        timezone.activate(zone if zone and zone in known_zones() else UTC)
        return self.get_response(request)

    def process_view(
        self, request: Request, view: object, *arguments: object
    ) -> HttpResponse | None:
        """`serve` refuses these unread. This is for any other server."""
        too_large = request.method == "POST" and int(
            request.META.get("CONTENT_LENGTH") or 0
        ) > body_limit(view)
        return errors.too_large(body_limit(view)) if too_large else None

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        return errors.not_found(request, error) if isinstance(error, MissingError) else None
