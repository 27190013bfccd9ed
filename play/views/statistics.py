"""Statistics, and the coach's part of them."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.models import Visitor
from play.presenters.progress import Progress, figure_rows, progress
from play.queries import statistics as queries
from play.services import appraisals, visitors
from play.views.lanes import slow
from play.views.request import Request
from play.views.shell import page
from play.views.strangers import rating_of


def _progress(visitor: Visitor | None) -> Progress:
    return progress(queries.recent_deals(visitor) if visitor else [])


@slow
@require_safe
def statistics(request: Request) -> HttpResponse:
    visitor = request.visitor
    by_opponent = queries.figures(visitor)
    context = {
        "kinds": list(by_opponent),
        "opponents": [each for each in list(by_opponent.items())[1:] if each[1].hands_played],
        "overall": by_opponent[queries.OVERALL],
        "rows": figure_rows(by_opponent),
        "progress": _progress(visitor),
        "rating": rating_of(request),
    }
    return page(request, "stats/page.html", context)


@slow
@require_POST
def appraise(request: Request) -> HttpResponse:
    if visitor := request.visitor:
        appraisals.appraise_some(visitor)
    if not request.htmx:
        return redirect("statistics")
    return page(request, "stats/progress.html", {"progress": _progress(request.visitor)})


@slow
@require_http_methods(["GET", "HEAD", "POST"])
def reset(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "stats/reset.html")
    if visitor := request.visitor:
        visitors.reset_statistics(visitor)
    return redirect("statistics")
