"""A visitor's matches: the lists, and each one's pad, record and seals."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from play.presenters import exports
from play.presenters.lists import Elsewhere, awaiting, history_row, table_row
from play.presenters.pad import pad
from play.presenters.seal import seal
from play.queries import lists
from play.queries.exports import finished_deals
from play.queries.seats import MissingError, find_deal, find_listed
from play.views.lanes import slow
from play.views.request import Request, visitor_id
from play.views.reviews import own_place
from play.views.shell import page, rows_of
from play.wording import one_device
from play.wording.pad import verdict


@require_safe
def history(request: Request) -> HttpResponse:
    found = lists.history(visitor_id(request), request.GET.get("page"))
    return page(request, "history/list.html", rows_of(found, history_row))


@require_safe
def tables(request: Request) -> HttpResponse:
    found = lists.tables(visitor_id(request), request.GET.get("page"))
    context = {
        "rows": [table_row(each) for each in found.items if not each.match.ended],
        "ended": [table_row(each) for each in found.items if each.match.ended],
        "newer": found.newer,
        "older": found.older,
    }
    return page(request, f"pages/{'open-tables' if request.htmx else 'tables'}.html", context)


def other_tables(request: Request, match_id: str) -> Elsewhere:
    return awaiting(lists.other_live_tables(visitor_id(request), match_id))


@require_safe
def elsewhere(request: Request) -> HttpResponse:
    """Whether it is the visitor's turn at a table other than the one that they are `at`."""
    found = other_tables(request, request.GET.get("at", ""))
    return render(request, "live/elsewhere.html", {"elsewhere": found})


@require_safe
def match_pad(request: Request, match_id: str) -> HttpResponse:
    sitting = find_listed(visitor_id(request), match_id)
    for_both = sitting.match.traits.passed_round
    told = one_device.verdict if for_both else verdict
    context = {
        "pad": pad(sitting),
        "for_both": for_both,
        "verdict": told(sitting) if sitting.match.ended else None,
        "hinted": lists.hinted_hands(sitting.match),
        "when": sitting.match.started_at,
    }
    return page(request, "history/match.html", context)


@slow
@require_safe
def record(request: Request, match_id: str) -> HttpResponse:
    sitting = find_listed(visitor_id(request), match_id)
    if not sitting.match.ended:
        raise MissingError
    name = f"gin-rummy-{sitting.match.started_at:%Y-%m-%d-%H%M}.txt"
    return HttpResponse(
        exports.record(sitting, finished_deals(sitting.match)),
        "text/plain; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@require_safe
def check_deal(request: Request, match_id: str, number: int) -> HttpResponse:
    sitting = find_deal(visitor_id(request), match_id, number)
    context = {"deal": seal(sitting), "ended": sitting.match.ended}
    if sitting.dealt.finished_at and "step" in request.GET:
        context["review"] = own_place(request, sitting).url
    return page(request, "history/deal.html", context)
