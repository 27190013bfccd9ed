"""What every request passes through, whatever its route."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails

from ginsite import health
from ginsite.routes import HEALTH

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def health_check(get_response: Handler) -> Handler:
    """Comes first, because a load balancer asks by address and over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != HEALTH:
            return get_response(request)
        fault = health.fault()
        text, status = f"{fault or 'ok'}\n", 503 if fault else 200
        return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})

    return middleware


def strict_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if HtmxDetails(request):
            # A partial is never framed or shown by itself: the page that takes it in has the say.
            response["Content-Security-Policy"] = "default-src 'self'"
            del response["X-Frame-Options"]
        else:
            response["Content-Security-Policy"] = POLICY
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def script_redirects(get_response: Handler) -> Handler:
    """A script that sends a form goes on to the next page itself. Given a redirect, `fetch` would
    load that page first, and forget the address's fragment."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 302 and "HTTP_SCRIPT_REDIRECTS" in request.META:
            response.status_code = 204
        return response

    return middleware
