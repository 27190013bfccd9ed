"""Error pages. They use neither the session nor the database, which may be what failed."""

import sys

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def plain_page(title: str, text: str, status: int) -> HttpResponse:
    html = render_to_string("errors/page.html", {"title": title, "text": text})
    return HttpResponse(html, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return plain_page("That request made no sense here", "Nothing has changed.", 400)


def too_large(request: HttpRequest) -> HttpResponse:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    return plain_page(
        "That request is too large", f"The limit is {limit} KB. Nothing has changed.", 413
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = "The link may be mistyped. A match opens only in the browser that is playing it."
    return plain_page("There is nothing here", text, 404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.headers.get("HX-Request"):
        return HttpResponse(status=403, headers={"HX-Refresh": "true"})
    text = "The page was out of date, or cookies are switched off. Nothing has changed."
    return plain_page("Please try that again", text, 403)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        text = "The site cannot reach its database. Your matches are safe: try again in a minute."
        response = plain_page("The table is closed for a moment", text, 503)
        response["Retry-After"] = "10"
        return response
    return plain_page("Something went wrong", "The fault is ours. Your matches are safe.", 500)
