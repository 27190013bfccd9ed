"""What the views share: the page around the content, and how a refusal is shown."""

from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme

from play.models.preferences import PACES
from play.presenters import live
from play.presenters.parts import RunningClock
from play.presenters.strangers import place
from play.queries.clocks import most_urgent_seat
from play.queries.pages import Page
from play.queries.strangers import seek_of
from play.services import looking
from play.services.refusals import MalformedError, RefusedError, TooManyError
from play.views import earlier_keys
from play.views.languages import address_in, split_address
from play.views.request import Request, preferences, visitor_id
from play.wording.language import current, on_offer
from play.wording.refusals import sentence

T = TypeVar("T")
LOOPBACK = ("localhost", "127.0.0.1", "::1")
PUBLIC_PAGES = (
    "home",
    "learn",
    "daily",
    "one-device",
    "scorepads",
    "puzzles",
    "analysis",
    "how-to-play",
    "oklahoma",
    "hollywood",
    "rules",
    "faq",
)
"""The routes in the sitemap. Every other page asks search engines not to list it."""


def page(
    request: Request,
    template: str,
    context: dict[str, Any] | None = None,
    status: int = 200,
    table_in_view: str = "",
) -> HttpResponse:
    """`table_in_view` is the match whose table the page shows, with no question over it."""
    if request.visitor and not request.htmx:
        looking.leave_tables(request.visitor.pk, but=table_in_view)
    public = request.resolver_match and request.resolver_match.url_name in PUBLIC_PAGES
    addresses = in_each_language(request, split_address(request.path)[1]) if public else {}
    shell = {
        "preferences": preferences(request),
        "paces": PACES,
        "path": request.path,
        "full_path": request.get_full_path(),
        "pairing": settings.PAIRING,
        "place": place(seek_of(visitor_id(request)) if settings.PAIRING else None),
        "running": running_clock(request, but=table_in_view),
        "has_visitor": request.visitor is not None,
        "origin": public_address(request, "/").removesuffix("/"),
        "canonical": addresses.get(current(), ""),
        "alternates": addresses,
        "signed_out": _signed_out(request),
        "languages": on_offer(),
        "here": split_address(request.get_full_path())[1],
    }
    return render(request, template, shell | (context or {}), status=status)


def running_clock(request: Request, but: str) -> RunningClock:
    if request.device is None:
        return RunningClock()
    seat = most_urgent_seat(request.device.visitor_id, but)
    return live.running_clock(seat, request.device.has_company)


def rows_of(found: Page[T], row: Callable[[T], object]) -> dict[str, Any]:
    """A page of a list, with what parts/pager.html needs."""
    return {"rows": list(map(row, found.items)), "newer": found.newer, "older": found.older}


def _signed_out(request: Request) -> bool:
    """Said once, as the unknown key is put by. An open table was told first, and says `lost`."""
    had_games = "lost" in request.GET or request.earlier_keys != earlier_keys.read(request)
    return had_games and request.visitor is None


def refused_page(
    request: Request, template: str, context: dict[str, Any], refusal: RefusedError
) -> HttpResponse:
    """The page again, with the reason at its top."""
    return page(request, template, context | {"notice": sentence(refusal)}, status_of(refusal))


def status_of(refusal: RefusedError) -> int:
    if isinstance(refusal, TooManyError):
        return 429
    return 400 if isinstance(refusal, MalformedError) else 409


def is_local(url: str) -> bool:
    """Whether it would open on this computer alone."""
    return urlsplit(url).hostname in LOOPBACK


def path_here(typed: str) -> str:
    """A path that is safe to send a browser back to, or else nothing."""
    local = typed.startswith("/") and typed.isprintable()
    return typed if local and url_has_allowed_host_and_scheme(typed, None) else ""


def public_address(request: Request, path: str) -> str:
    """The address to give to somebody else."""
    origin: str = settings.PUBLIC_ORIGIN
    return origin + path if origin else request.build_absolute_uri(path)


def in_each_language(request: Request, path: str) -> dict[str, str]:
    """A public page's addresses, by their `hreflang`. The plain one follows the browser."""
    codes = (*dict(settings.LANGUAGES), "x-default")
    return {code: public_address(request, address_in(code, path)) for code in codes}
