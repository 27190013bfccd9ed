"""Tells every view who is asking, and in what time zone."""

from collections.abc import Callable
from datetime import UTC
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpResponse
from django.utils import timezone

from play.site.refusals import MissingError
from play.site.services import visitors
from play.site.views import earlier_keys, errors
from play.site.views.decorators import body_limit
from play.site.views.request import Request
from play.site.views.visitors import recognise

TIME_ZONE_COOKIE = "tz"
known_zones = cache(available_timezones)


class VisitorMiddleware:
    def __init__(self, get_response: Callable[[Request], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        recognise(request)
        if request.device and visitors.note_visit(request.device):
            # Only saving a session extends it, and its cookie.
            request.session.modified = True
        zone = request.COOKIES.get(TIME_ZONE_COOKIE, "")
        timezone.activate(zone if zone and zone in known_zones() else UTC)
        response = self.get_response(request)
        if request.earlier_keys != earlier_keys.read(request):
            earlier_keys.write(response, request.earlier_keys)
        return response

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
