"""The watchers' page, and the players' taps that open and close it."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.models import Gallery
from play.site.refusals import MissingError, RefusedError
from play.site.registry import Context
from play.site.views.addresses import public_address
from play.site.views.decorators import same_for_all
from play.site.views.errors import plain_page
from play.site.views.page import page, status_of
from play.site.views.request import Request
from play.table.presenters.parts import Link
from play.table.storage.seated import SeatedMatch
from play.table.views.taps import Tap
from play.watching import presenters, queries, services
from play.watching import wording as words
from play.watching.presenters import Scene


@require_safe
def watch(request: Request, token: str) -> HttpResponse:
    try:
        gallery = queries.by_link(token)
        shown = presenters.scene(queries.watched(gallery))
    except MissingError:
        return plain_page(*words.gone(), 404)
    return _page(request, gallery, shown, reverse("watch-table", args=[token]))


@same_for_all
@require_safe
def refresh(request: Request, token: str) -> HttpResponse:
    watched = queries.watched(queries.by_link(token))
    return _partial(request, presenters.scene(watched))


def show(request: Request, match_id: str, back: Link) -> HttpResponse:
    """For another feature's view, which has let this request in.

    It answers the refreshes too, and an open page follows to whichever match it is then given.
    """
    gallery = services.private_gallery(match_id)
    shown = presenters.scene(queries.watched(gallery))
    if request.htmx:
        return _partial(request, shown)
    return _page(request, gallery, shown, request.path, back)


def _page(
    request: Request, gallery: Gallery, shown: Scene, source: str, back: Link | None = None
) -> HttpResponse:
    try:
        services.require_room(gallery)
    except RefusedError as refusal:
        return plain_page(words.not_now(), str(refusal), status_of(refusal))
    context = {"scene": shown, "source": source, "back": back}
    return page(request, "watching/page.html", context)


def _partial(request: Request, shown: Scene) -> HttpResponse:
    return render(request, "watching/partial.html", {"scene": shown})


def agree(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    return services.agree(seated)


def end(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    return services.end(seated)


def table_context(request: Request, seated: SeatedMatch | None, at_the_door: bool) -> Context:
    if seated is None or not (seated.match.traits.live and seated.match.was_dealt):
        return {}
    gallery = queries.of_match(seated.match.pk)
    if gallery is None and not services.offers_link(seated):
        return {}
    link = public_address(request, reverse("watch", args=[gallery.pk])) if gallery else ""
    return {"watching": presenters.controls(seated, gallery, link)}
