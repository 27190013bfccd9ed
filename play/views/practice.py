"""Practice, from a review."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from play.presenters.parts import Table
from play.presenters.practice import dress
from play.queries.seats import MissingError, find, find_finished_deal
from play.services import practice
from play.services.refusals import MalformedError, RefusedError, Why
from play.storage.sitting import Sitting
from play.views.forms import small_number
from play.views.lanes import slow
from play.views.request import Request, visitor_id
from play.views.reviews import own_place, refused_review
from play.views.taps import TableKind
from play.views.visitors import match_id_for


@slow
@require_POST
def practise(request: Request, match_id: str, number: int) -> HttpResponse:
    source = find_finished_deal(visitor_id(request), match_id, number)
    chosen, left_at = request.POST.get("from"), own_place(request, source).step
    new_id = match_id_for(request)
    with suppress(MissingError):
        return redirect("table", find(visitor_id(request), new_id).match.pk)
    try:
        if chosen != "swap" and small_number(chosen) is None:
            raise MalformedError(Why.NO_PRACTICE_CHOSEN)
        practice.practise(source, small_number(chosen), left_at, new_id)
    except RefusedError as refusal:
        return refused_review(request, source, refusal)
    return redirect("table", new_id)


def _dress(shown: Table, sitting: Sitting) -> None:
    try:
        real = find(sitting.seat.visitor_id, sitting.match.practice_of)
    except MissingError:
        # It was itself of a kind that is not kept for long.
        real = None
    dress(shown, sitting, real)


TABLE = TableKind(_dress)
