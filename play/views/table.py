"""The table. One form posts every tap to one view, because the form owns the queue of taps."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from play import stored, taps
from play.models import Match
from play.preferences import last_table, preferences, remember_table, visitor_id
from play.presenters import lobby
from play.presenters.table import Table, table
from play.services.refusals import MalformedError, RefusedError, StaleError
from play.sitting import Sitting, find_table, open_computer_match
from play.views.shell import is_htmx, page

LOOPBACK = ("localhost", "127.0.0.1", "::1")


@require_safe
def home(request: HttpRequest, question: str = "") -> HttpResponse:
    return _show(request, _last_sitting(request), question=question)


@require_safe
def match_table(request: HttpRequest, match_id: str) -> HttpResponse:
    sitting = find_table(visitor_id(request), match_id)
    unchanged = sitting.match.pk == match_id and request.GET.get("since") == str(
        sitting.match.version
    )
    if unchanged and is_htmx(request):
        return HttpResponse(status=204)
    if not is_htmx(request):
        _remember(request, sitting)
    return _show(request, sitting)


@require_http_methods(["GET", "HEAD", "POST"])
def tap(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    visitor, match_id = visitor_id(request), request.POST.get("match", "")
    tapped = request.POST.get("tap", "")
    sitting = find_table(visitor, match_id) if match_id else None
    try:
        if tapped == "setup":
            raise taps.QuestionError("setup")
        if tapped in ("new", "invite"):
            sitting = taps.start(request, tapped)
        elif sitting is None:
            raise MalformedError
        elif sitting.match.pk != match_id:
            raise StaleError
        else:
            sitting = taps.at_table(request, sitting, tapped)
    except taps.QuestionError as question:
        return _show(request, sitting or _last_sitting(request), question=str(question))
    except RefusedError as refusal:
        # What was loaded may be half changed, or overtaken: show the table as it is now.
        current = find_table(visitor, match_id) if match_id else _last_sitting(request)
        return _show(request, current, refusal=refusal)
    _remember(request, sitting)
    return _show(request, sitting) if is_htmx(request) else redirect("table", sitting.match.pk)


def _remember(request: HttpRequest, sitting: Sitting) -> None:
    if not sitting.match.practice_of:
        remember_table(request, sitting.match.pk)


def _last_sitting(request: HttpRequest) -> Sitting | None:
    visitor = visitor_id(request)
    with suppress(Http404):
        sitting = find_table(visitor, last_table(request))
        if sitting.match.status != Match.Status.CANCELLED:
            return sitting
    playing = open_computer_match(visitor)
    return find_table(visitor, playing) if playing else None


def _show(
    request: HttpRequest,
    sitting: Sitting | None,
    question: str = "",
    refusal: RefusedError | None = None,
) -> HttpResponse:
    chosen = preferences(request)
    context: dict[str, object] = {
        "table": table(sitting, chosen) if sitting else Table(),
        "question": question if sitting else "",
        "notice": str(refusal or ""),
        # A template is slow to find that a name is missing.
        "setup": None,
        "invitation": None,
    }
    if sitting is None or question == "setup":
        context["setup"] = lobby.setup(chosen, open_computer_match(visitor_id(request)))
    if sitting and sitting.match.status == Match.Status.INVITED:
        context["invitation"] = _invitation(request, sitting)
    if is_htmx(request):
        # A refusal is an ordinary reply here; as an error it would fill the browser's console.
        return HttpResponse(render_to_string("table/partial.html", context))
    return page(request, "table/page.html", context, refusal.status if refusal else 200)


def _invitation(request: HttpRequest, sitting: Sitting) -> lobby.Invitation:
    path = reverse("join", args=[sitting.match.invitation])
    url = (
        settings.PUBLIC_ORIGIN + path
        if settings.PUBLIC_ORIGIN
        else request.build_absolute_uri(path)
    )
    local_only = urlsplit(url).hostname in LOOPBACK
    return lobby.invitation(url, local_only, sitting.seat.name, stored.rules_of(sitting.match))
