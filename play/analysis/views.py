"""The analysis board, and playing on from it."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from engine.card import text
from play.analysis import KIND, services
from play.analysis.forms import ListsForm, PositionForm
from play.analysis.presenters.addresses import level_for, written_lists
from play.analysis.presenters.board import answer, set_up
from play.analysis.presenters.playing_on import customise_table
from play.analysis.wording import in_field
from play.models.kinds import Traits
from play.site.refusals import MissingError, RefusedError
from play.site.views.decorators import slow
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_to_save, match_id_for
from play.table.queries.elsewhere import rated_match
from play.table.queries.seats import find
from play.table.services.moves import require_end
from play.table.storage.seated import SeatedMatch
from play.table.views.kinds import TableKind
from play.table.views.taps import Tap

BOARD = "analysis/page.html"
View = Callable[[Request], HttpResponse]


def closed_in_rated_play(view: View) -> View:
    @wraps(view)
    def guarded(request: Request) -> HttpResponse:
        if playing := rated_match(visitor_id(request)):
            return page(request, "analysis/closed.html", {"match_id": playing}, 409)
        return view(request)

    return guarded


@slow
@require_safe
@closed_in_rated_play
def board(request: Request) -> HttpResponse:
    context = _board(PositionForm(request.GET))
    return page(request, BOARD, context, 400 if context["faults"] else 200)


@slow
@require_POST
@closed_in_rated_play
def play_on(request: Request) -> HttpResponse:
    """The position is in the address, as on the board."""
    form = PositionForm(request.GET)
    if not form.is_valid() or form.completed is None:
        return page(request, BOARD, _board(form), 400)
    try:
        visitor = admit_to_save(request)
        match_id = match_id_for(request)
        with suppress(MissingError):
            return redirect("table", find(visitor.pk, match_id).match.pk)
        level = level_for(form.opponent())
        seated = services.play_on(visitor.pk, form.completed.position, level, match_id)
    except RefusedError as refusal:
        return refused_page(request, BOARD, _board(form), refusal)
    return redirect("table", seated.match.pk)


@require_safe
def read_lists(request: Request) -> HttpResponse:
    """For the picker, which reads no cards itself: each list's codes, or why it has none."""
    form = ListsForm(request.GET)
    read = {name: {"fault": in_field(name, str(it[0]))} for name, it in form.errors.items()}
    read |= {name: {"cards": text(cards)} for name, cards in form.cleaned_data.items()}
    return JsonResponse(read)


def _board(form: PositionForm) -> dict[str, Any]:
    completed, typed = form.is_valid() and form.completed, form.typed()
    faults = {name: str(errors[0]) for name, errors in form.errors.items()} if typed else {}
    # The link may be opened in another language than the cards were typed in.
    linked = typed | written_lists(form.position()) if completed else typed
    return {
        "answer": answer(completed) if completed else None,
        "faults": [in_field(name, fault) for name, fault in faults.items()],
        "set_up": set_up(typed, form.cleaned_data, faults, form.chosen_rules(), form.opponent()),
        "query": urlencode({name: it for name, it in linked.items() if it}, safe=":,"),
    }


def _reshuffle(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    require_end(seated)
    return services.reshuffle(seated)


TABLE = TableKind(
    KIND,
    Traits(hints=True, last_hand=1, disposable=True, spares=9, arranged=True),
    customise_table,
    {"reshuffle": _reshuffle},
)
