"""Practice, from a review."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from play.models.kinds import Traits
from play.review import PRACTICE
from play.review.forms import PracticeForm
from play.review.presenters.practice import customise_table
from play.review.services import practice
from play.review.views.hands import own_place, refused_review
from play.site.refusals import MissingError, RefusedError
from play.site.views.decorators import slow
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import match_id_for
from play.table.presenters.parts import Table
from play.table.queries.seats import find, find_finished_deal
from play.table.storage.seated import SeatedMatch
from play.table.views.kinds import TableKind


@slow
@require_POST
def practise(request: Request, match_id: str, number: int) -> HttpResponse:
    source = find_finished_deal(visitor_id(request), match_id, number)
    new_id = match_id_for(request)
    with suppress(MissingError):
        return redirect("table", find(visitor_id(request), new_id).match.pk)
    try:
        step = PracticeForm(request.POST).values()["from"]
        practice.practise(source, step, own_place(request, source).step or 0, new_id)
    except RefusedError as refusal:
        return refused_review(request, source, refusal)
    return redirect("table", new_id)


def _customise_table(shown: Table, seated: SeatedMatch) -> None:
    try:
        real = find(seated.seat.visitor_id, seated.match.practice_of)
    except MissingError:
        # It was itself of a kind that is not kept for long.
        real = None
    customise_table(shown, seated, real)


TABLE = TableKind(
    PRACTICE, Traits(hints=True, last_hand=1, disposable=True, spares=9), _customise_table
)
