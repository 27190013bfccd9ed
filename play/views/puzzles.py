"""Puzzles: the page where a course is chosen, and their taps at the table."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from engine.puzzles import Theme
from play.models.puzzles import MISTAKE_RETURNS_AFTER, MISTAKES, MIXED
from play.presenters import puzzles as presenters
from play.presenters.parts import Table
from play.queries import puzzles as queries
from play.services import puzzles
from play.services.refusals import MalformedError, RefusedError, Why
from play.storage.sitting import Sitting
from play.views.lanes import slow
from play.views.request import Request, visitor_id
from play.views.shell import page, refused_page
from play.views.taps import TableKind, Tap
from play.views.visitors import admit_by_form

COURSES = (MIXED, MISTAKES, *Theme)
RATINGS_SHOWN = 100


@slow
@require_http_methods(["GET", "HEAD", "POST"])
def courses(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "puzzles/page.html", _shown(visitor_id(request)))
    course = request.POST.get("course", "")
    try:
        if course not in COURSES:
            raise MalformedError(Why.NO_COURSE_CHOSEN)
        if request.visitor is None and course == MISTAKES:
            raise RefusedError(Why.NO_MISTAKE_DUE)
        # A visitor has only one puzzle table, so only a newcomer counts against the limits.
        visitor = request.visitor or admit_by_form(request)
        return redirect("table", puzzles.begin(visitor.pk, course))
    except RefusedError as refusal:
        return refused_page(request, "puzzles/page.html", _shown(visitor_id(request)), refusal)


def _shown(visitor: str | None) -> dict[str, Any]:
    solver, themes = queries.solver_of(visitor), queries.answers_by_theme(visitor)
    return {
        "rating": round(solver.rating) if solver else None,
        "answered": sum(map(len, themes.values())),
        "right": sum(map(sum, themes.values())),
        "trend": presenters.trend(queries.latest_ratings(visitor, RATINGS_SHOWN)),
        "themes": presenters.theme_rows(themes),
        "mistakes": queries.mistakes(visitor),
        "unsifted": len(queries.unsifted(visitor)),
        "days": MISTAKE_RETURNS_AFTER.days,
    }


def _dress(shown: Table, sitting: Sitting) -> None:
    solver, rating, more = queries.solver_at(sitting.match), None, True
    if solver.answer and solver.puzzle:
        rating = queries.rating_of(solver.puzzle)
    elif solver.answer:
        solver.mistake = queries.mistake_of(solver)
        more = queries.next_mistake(solver.visitor_id) is not None
    if not solver.puzzle:
        presenters.name_opponent(shown, sitting, queries.opponent_in_mistake(solver))
    presenters.dress(shown, sitting, solver, rating, more)


def _next(tap: Tap, sitting: Sitting) -> Sitting:
    tap.require_version(sitting)
    return puzzles.next_puzzle(sitting)


TABLE = TableKind(_dress, {"next": _next}, puzzles.answer)
