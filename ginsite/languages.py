"""Which language a request is answered in: its address's, the visitor's, or else the browser's."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django_htmx.middleware import HtmxDetails

from play.site.views.addresses import split_address
from play.site.views.request import Request

Handler = Callable[[Request], HttpResponse]


def asked_for(request: HttpRequest) -> str:
    """By address, cookie or header. It needs no database, so it serves error pages too."""
    fixed = split_address(request.path)[0] or _of_open_page(request)
    return fixed or translation.get_language_from_request(request)


def _of_open_page(request: HttpRequest) -> str:
    """A script names the language of the page that the reply will become a part of."""
    code: str = request.META.get("HTTP_PAGE_LANGUAGE", "")
    return code if code in (settings.LANGUAGE_CODE, *settings.TRANSLATIONS) else ""


def browser_language(get_response: Handler) -> Handler:
    """Stands outside all that can refuse a request, and leaves the thread's language as it was."""

    def middleware(request: Request) -> HttpResponse:
        with translation.override(asked_for(request)):
            response = get_response(request)
            # A partial is never stored, and its every byte counts.
            if not HtmxDetails(request):
                response["Content-Language"] = translation.get_language() or ""
                patch_vary_headers(response, ("Accept-Language", "Cookie"))
        return response

    return middleware


def visitor_language(get_response: Handler) -> Handler:
    """Once the visitor is known, their choice overrules the browser."""

    def middleware(request: Request) -> HttpResponse:
        (addressed, path), chosen = split_address(request.path), _chosen(request)
        if chosen and not addressed and not _of_open_page(request):
            translation.activate(chosen)
        elif chosen and addressed not in ("", chosen) and path == "/":
            # This page is the table, whose taps would be answered in the other language.
            return redirect("home")
        response = get_response(request)
        # Someone who already plays here keeps their language when they read a page in another.
        only_reading = request.visitor is not None and path != "/"
        _remember(request, response, _chosen(request) or ("" if only_reading else addressed))
        return response

    return middleware


def _chosen(request: Request) -> str:
    code: str = request.visitor.settings.get("language", "") if request.visitor else ""
    return code if code and code in dict(settings.LANGUAGES) else ""


def _remember(request: Request, response: HttpResponse, language: str) -> None:
    """For the pages that this one leads to, and for refusals made before the visitor is known."""
    if language and language != request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME):
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
