"""The page around the content, and how a refusal is shown."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language

from play.models.preferences import PACES
from play.site.forms import PageForm
from play.site.queries import Page
from play.site.refusals import MalformedError, RefusedError, TooManyError
from play.site.registry import installed, public_pages
from play.site.views import earlier_keys
from play.site.views.addresses import in_each_language, public_address, split_address
from play.site.views.request import Request, preferences
from play.site.wording.language import on_offer

T = TypeVar("T")


def page(
    request: Request,
    template: str,
    context: dict[str, Any] | None = None,
    status: int = 200,
    table_in_view: str = "",
) -> HttpResponse:
    """`table_in_view` is the match whose table the page shows, with no question over it."""
    public = request.resolver_match and request.resolver_match.url_name in public_pages()
    addresses = in_each_language(request, split_address(request.path)[1]) if public else {}
    frame: dict[str, Any] = {
        "preferences": preferences(request),
        "paces": PACES,
        "path": request.path,
        "full_path": request.get_full_path(),
        "has_visitor": request.visitor is not None,
        "origin": public_address(request, "/").removesuffix("/"),
        "canonical": addresses.get(get_language() or "", ""),
        "alternates": addresses,
        "signed_out": _signed_out(request),
        "languages": on_offer(),
        "here": split_address(request.get_full_path())[1],
    }
    for feature in installed():
        frame |= feature.page_context(request, table_in_view)
    return render(request, template, frame | (context or {}), status=status)


def page_number(request: Request) -> str:
    """The page of a list that the address asks for."""
    return str(PageForm(request.GET).values()["page"])


def rows_of(found: Page[T], row: Callable[[T], object]) -> dict[str, Any]:
    """A page of a list, with what site/parts/pager.html needs."""
    return {"rows": list(map(row, found.items)), "newer": found.newer, "older": found.older}


def _signed_out(request: Request) -> bool:
    """True once: on the page that finds the cookie unknown, or that an open table sends them to."""
    had_games = "lost" in request.GET or request.earlier_keys != earlier_keys.read(request)
    return had_games and request.visitor is None


def refused_page(
    request: Request, template: str, context: dict[str, Any], refusal: RefusedError
) -> HttpResponse:
    """The page again, with the reason at its top."""
    return page(request, template, context | {"notice": str(refusal)}, status_of(refusal))


def status_of(refusal: RefusedError) -> int:
    if isinstance(refusal, TooManyError):
        return 429
    return 400 if isinstance(refusal, MalformedError) else 409
