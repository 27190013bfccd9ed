"""Statistics, and the coach's part of them."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.models import Visitor
from play.site.views.decorators import slow
from play.site.views.page import page
from play.site.views.request import Request
from play.statistics import queries, services
from play.statistics.presenters import Progress, figure_rows, progress
from play.statistics.wording import column
from play.strangers.views import rating_of


def _progress(visitor: Visitor | None) -> Progress:
    return progress(queries.recent_deals(visitor) if visitor else [])


@slow
@require_safe
def statistics(request: Request) -> HttpResponse:
    visitor = request.visitor
    by_opponent = queries.figures(visitor)
    context = {
        "columns": list(map(column, by_opponent)),
        "opponents": [
            (column(name), figures)
            for name, figures in by_opponent.items()
            if figures.hands_played and name != queries.OVERALL
        ],
        "overall": by_opponent[queries.OVERALL],
        "rows": figure_rows(by_opponent),
        "progress": _progress(visitor),
        "rating": rating_of(request),
    }
    return page(request, "statistics/page.html", context)


@slow
@require_POST
def appraise(request: Request) -> HttpResponse:
    if visitor := request.visitor:
        services.appraise_some(visitor)
    if not request.htmx:
        return redirect("statistics")
    return page(request, "statistics/progress.html", {"progress": _progress(request.visitor)})


@slow
@require_http_methods(["GET", "HEAD", "POST"])
def reset(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "statistics/reset.html")
    if visitor := request.visitor:
        services.reset_statistics(visitor)
    return redirect("statistics")
