"""A visitor's matches, each one's pad, record and seals, and the check of any record."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from engine.record.check import read
from engine.record.lines import RecordError
from play.analysis.views import closed_in_rated_play
from play.history import presenters, queries
from play.history import wording as words
from play.history.presenters import checked
from play.history.storage import unpack
from play.models import Visitor
from play.review.presenters.hand import review
from play.review.views.hands import own_place, place_in, review_page
from play.review.wording.hand import opponent
from play.site.forms import LenientForm
from play.site.presenters.parts import Waiting
from play.site.refusals import MissingError
from play.site.views.decorators import slow, takes_a_file
from play.site.views.errors import plain_page
from play.site.views.page import page, page_number, rows_of
from play.site.views.request import Request, visitor_id
from play.table.presenters.lists import history_row, table_row
from play.table.presenters.pad import pad
from play.table.presenters.seal import seal
from play.table.queries.seats import find_deal, find_listed, finished_deals, is_held_back
from play.table.wording import third_person
from play.table.wording.pad import verdict


@require_safe
def history(request: Request) -> HttpResponse:
    found = queries.history(visitor_id(request), page_number(request))
    return page(request, "history/list.html", rows_of(found, history_row))


@require_safe
def tables(request: Request) -> HttpResponse:
    found = queries.tables(visitor_id(request), page_number(request))
    context = {
        "rows": [table_row(each) for each in found.items if not each.match.ended],
        "ended": [table_row(each) for each in found.items if each.match.ended],
        "newer": found.newer,
        "older": found.older,
    }
    return page(request, f"history/{'open-tables' if request.htmx else 'tables'}.html", context)


def waiting(visitor: Visitor, table_in_view: str) -> Waiting | None:
    return presenters.waiting(queries.turns(visitor.pk, but=table_in_view))


@require_safe
def match_pad(request: Request, match_id: str) -> HttpResponse:
    seated = find_listed(visitor_id(request), match_id)
    for_both = seated.match.traits.passed_round
    told = third_person.verdict if for_both else verdict
    context = {
        "pad": pad(seated),
        "for_both": for_both,
        "verdict": told(seated) if seated.match.ended else None,
        "hinted": queries.hinted_hands(seated.match),
        "when": seated.match.started_at,
    }
    return page(request, "history/match.html", context)


@slow
@require_safe
def record(request: Request, match_id: str) -> HttpResponse:
    seated = find_listed(visitor_id(request), match_id)
    if not seated.match.ended:
        raise MissingError
    name = f"gin-rummy-{seated.match.started_at:%Y-%m-%d-%H%M}.txt"
    return HttpResponse(
        presenters.record_text(seated, finished_deals(seated.match)),
        "text/plain; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@require_safe
def check_deal(request: Request, match_id: str, number: int) -> HttpResponse:
    seated = find_deal(visitor_id(request), match_id, number)
    held_back = is_held_back(seated.match)
    context = {
        "deal": seal(seated, set_is_over=not held_back),
        "ended": seated.match.ended,
        "rules": seated.rules,
        "held_back": held_back,
    }
    if seated.dealt.finished_at and "step" in request.GET:
        context["review"] = own_place(request, seated).url
    return page(request, "history/deal.html", context)


class RecordForm(LenientForm):
    text = forms.Field()


class RecordedHandForm(LenientForm):
    hand = forms.CharField()


@slow
@takes_a_file
@require_http_methods(["GET", "HEAD", "POST"])
def check_record(request: Request) -> HttpResponse:
    pasted = RecordForm(request.POST).values()["text"]
    context = _outcome(request, pasted) if request.method == "POST" else {}
    context |= {"pasted": pasted, "kilobytes": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024}
    return page(request, "history/check-record.html", context, 400 if "notice" in context else 200)


def _outcome(request: Request, pasted: str) -> dict[str, Any]:
    """A file comes before the text, which may be left over from the last try."""
    upload = request.FILES.get("file")
    if upload is None and not pasted.strip():
        return {"notice": words.nothing_given()}
    try:
        return {"record": checked(read(upload.read() if upload else pasted))}
    except RecordError as error:
        return {"notice": words.fault(error, upload.name if upload else None)}


@slow
@require_safe
@closed_in_rated_play
def recorded_hand(request: Request) -> HttpResponse:
    packed = RecordedHandForm(request.GET).values()["hand"]
    if (hand := unpack(packed)) is None:
        return plain_page(*words.broken_link(), 404)
    place = place_in(request, reverse("recorded-hand", query={"hand": packed}))
    return review_page(
        request, "history/recorded-hand.html", {"review": review(hand, opponent(), place)}
    )
