"""Statistics, and the coach's part of them."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.models import Visitor
from play.review.presenters.grades import graded
from play.review.presenters.habits import habits
from play.review.queries import progress
from play.site.views.decorators import slow
from play.site.views.page import page
from play.site.views.request import Request
from play.statistics import presenters, queries, services
from play.statistics.wording import column
from play.strangers.views import rating_of


def _progress(visitor: Visitor | None) -> dict[str, Any]:
    if visitor is None:
        return {}
    days, recent = progress.totals_by_day(visitor), progress.recent(visitor)
    computer = queries.against_computer([each.deal_id for each in recent.appraisals])
    return {
        "waiting": progress.unappraised(visitor).count(),
        # Part of recent play would give a grade and habits that change as they are read.
        "ready": not recent.waiting,
        "grade": graded(presenters.lately(days), helped=bool(recent.helped)),
        "chart": presenters.grade_chart(days),
        "habits": habits(progress.costliest_habits(recent.unaided), recent.unaided),
        "luck": presenters.luck([each for each in recent.appraisals if each.deal_id in computer]),
        "computer_hands": len(computer),
    }


@slow
@require_safe
def statistics(request: Request) -> HttpResponse:
    by_opponent = queries.figures(request.visitor)
    overall = by_opponent.pop(queries.OVERALL)
    context = {
        "overall": overall,
        "opponents": [(column(name), it) for name, it in by_opponent.items() if it.hands_played],
        "figures": presenters.figure_table(overall, by_opponent),
        "progress": _progress(request.visitor),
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
