"""Statistics, and the coach's part of them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play import stats
from play.models import Visitor
from play.presenters.progress import Progress, figure_rows, progress
from play.services import appraisals, visitors
from play.views.lanes import slow
from play.views.shell import is_htmx, page


def _progress(visitor: Visitor | None) -> Progress:
    return progress(stats.recent_rounds(visitor) if visitor else [])


@slow
@require_safe
def statistics(request: HttpRequest) -> HttpResponse:
    visitor = visitors.existing(request)
    by_kind = stats.figures(visitor)
    context = {
        "kinds": list(by_kind),
        "overall": by_kind[stats.OVERALL],
        "rows": figure_rows(by_kind),
        "progress": _progress(visitor),
    }
    return page(request, "stats/page.html", context)


@slow
@require_POST
def appraise(request: HttpRequest) -> HttpResponse:
    if visitor := visitors.existing(request):
        appraisals.appraise_some(visitor)
    if not is_htmx(request):
        return redirect("statistics")
    return page(request, "stats/progress.html", {"progress": _progress(visitor)})


@slow
@require_http_methods(["GET", "HEAD", "POST"])
def reset(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return page(request, "stats/reset.html")
    if visitor := visitors.existing(request):
        visitors.reset_statistics(visitor)
    return redirect("statistics")
