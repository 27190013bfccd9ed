"""Error pages. They use neither the session nor the database, which may be what failed."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django_htmx.middleware import HtmxDetails

from play.site.wording import errors as words

RETRY_AFTER = "2"
"""Seconds, for whoever is refused."""


def plain_page(title: str, text: str, status: int, *, about_devices: str = "") -> HttpResponse:
    context = {"title": title, "text": text, "about_devices": about_devices}
    html = render_to_string("site/error.html", context)
    return HttpResponse(html, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return plain_page(*words.bad_request(), 400)


def too_large(limit: int) -> HttpResponse:
    return plain_page(*words.too_large(limit // 1024), 413)


def too_slow() -> HttpResponse:
    return plain_page(*words.too_slow(), 408)


def busy() -> HttpResponse:
    response = plain_page(*words.busy(), 503)
    response["Retry-After"] = RETRY_AFTER
    return response


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith(("/m/", "/tap/")):
        title, text, about_devices = words.no_such_table()
        return plain_page(title, text, 404, about_devices=about_devices)
    return plain_page(*words.not_found(), 404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if HtmxDetails(request):
        return HttpResponse(status=403, headers={"HX-Refresh": "true"})
    return plain_page(*words.out_of_date(), 403)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        response = plain_page(*words.no_database(), 503)
        response["Retry-After"] = "10"
        return response
    return plain_page(*words.our_fault(), 500)
