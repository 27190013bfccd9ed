"""What every request passes through, whatever its route."""

from collections.abc import Callable

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

from play.views.errors import too_large

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def health_check(get_response: Handler) -> Handler:
    """Comes first, because a load balancer asks by address and over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1 FROM play_match LIMIT 1")
            text, status = "ok\n", 200
        except Error:
            text, status = "the database is not answering\n", 503
        return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})

    return middleware


def strict_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = POLICY
        if request.META.get("HTTP_HX_REQUEST"):
            # A partial is never framed or shown by itself: the page that takes it in has the say.
            response["Content-Security-Policy"] = "default-src 'self'"
            del response["X-Frame-Options"]
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def limit_request_size(get_response: Handler) -> Handler:
    """Refuse on the stated length, unread. Django's own limit leaves uploaded files out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return too_large(request)
        return get_response(request)

    return middleware
