"""Past matches: their pads, records, reviews and seals, and practice from a review."""

from dataclasses import replace

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from play import exports
from play.models import Match
from play.preferences import visitor_id
from play.presenters import lists
from play.presenters.pad import pad, verdict
from play.presenters.review import review
from play.presenters.table import deal
from play.services import matches
from play.services.refusals import MalformedError, RefusedError
from play.sitting import Sitting, find, find_finished_round, own_matches, sittings
from play.views.lanes import slow
from play.views.shell import is_htmx, page

PAGE_SIZE = 25


def _step(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 5 else None


def _real_match(request: HttpRequest, match_id: str) -> Sitting:
    """Practice has no pad and no record, and nor has an invitation that nobody took up."""
    sitting = find(visitor_id(request), match_id)
    if sitting.match.practice_of or not sitting.match.was_dealt:
        raise Http404
    return sitting


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    visitor = visitor_id(request)
    played = own_matches(visitor).exclude(status=Match.Status.INVITED)
    current = Paginator(played, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = played[(current.number - 1) * PAGE_SIZE :][:PAGE_SIZE]
    context = {
        "rows": [lists.history_row(each) for each in sittings(visitor, shown)],
        "newer": current.has_previous() and current.previous_page_number(),
        "older": current.has_next() and current.next_page_number(),
    }
    return page(request, "history/list.html", context)


@require_safe
def match_pad(request: HttpRequest, match_id: str) -> HttpResponse:
    sitting = _real_match(request, match_id)
    hinted = sitting.match.rounds.filter(hinted=True, finished_at__isnull=False).order_by("number")
    context = {
        "pad": pad(sitting),
        "verdict": verdict(sitting) if sitting.match.ended else None,
        "hinted": list(hinted.values_list("number", flat=True)),
        "when": sitting.match.started_at,
    }
    return page(request, "history/match.html", context)


@slow
@require_safe
def record(request: HttpRequest, match_id: str) -> HttpResponse:
    sitting = _real_match(request, match_id)
    if not sitting.match.ended:
        raise Http404
    name = f"gin-rummy-{sitting.match.started_at:%Y-%m-%d-%H%M}.txt"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(exports.record(sitting), "text/plain; charset=utf-8", headers=headers)


@slow
@require_safe
def hand_review(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    sitting = find_finished_round(visitor_id(request), match_id, number)
    context = {"review": review(sitting, _step(request.GET.get("step")) or 0)}
    return page(request, f"history/{'replay' if is_htmx(request) else 'review'}.html", context)


@slow
@require_safe
def check_deal(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    sitting = find(visitor_id(request), match_id)
    round_ = get_object_or_404(sitting.match.rounds, number=number)
    context = {"deal": deal(replace(sitting, round=round_)), "ended": sitting.match.ended}
    return page(request, "history/deal.html", context)


@slow
@require_POST
def practise(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    source = find_finished_round(visitor_id(request), match_id, number)
    chosen = request.POST.get("from")
    try:
        if chosen != "swap" and _step(chosen) is None:
            raise MalformedError("Choose a decision to try again, or swap seats.")
        return redirect("table", matches.practise(source, _step(chosen)).match.pk)
    except RefusedError as refusal:
        context = {"review": review(source, 0), "notice": str(refusal)}
        return page(request, "history/review.html", context, refusal.status)
