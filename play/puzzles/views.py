"""Puzzles: the page where a course is chosen, and their taps at the table."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from engine.coach.bad_habits import BadHabit
from engine.puzzles import Theme
from play.models.kinds import Traits
from play.models.puzzles import MISTAKE_RETURNS_AFTER, MISTAKES, MIXED
from play.puzzles import KIND, presenters, queries, services
from play.puzzles.services import NO_MISTAKE_DUE
from play.site.forms import StrictForm, one_of
from play.site.refusals import RefusedError
from play.site.views.decorators import slow
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_by_form
from play.table.presenters.parts import Table
from play.table.storage.seated import SeatedMatch
from play.table.views.kinds import TableKind
from play.table.views.taps import Tap

COURSES = (MIXED, MISTAKES, *Theme, *BadHabit)
RATINGS_SHOWN = 100


class CourseForm(StrictForm):
    course = one_of(COURSES, gettext_lazy("Choose a kind of puzzle from those shown."))


@slow
@require_http_methods(["GET", "HEAD", "POST"])
def courses(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "puzzles/page.html", _shown(visitor_id(request)))
    try:
        course = CourseForm(request.POST).values()["course"]
        if request.visitor is None and course == MISTAKES:
            raise RefusedError(NO_MISTAKE_DUE)
        # A visitor has only one puzzle table, so only a newcomer counts against the limits.
        visitor = request.visitor or admit_by_form(request)
        return redirect("table", services.begin(visitor.pk, course))
    except RefusedError as refusal:
        return refused_page(request, "puzzles/page.html", _shown(visitor_id(request)), refusal)


def _shown(visitor: str | None) -> dict[str, Any]:
    profile, themes = queries.profile_of(visitor), queries.answers_by_theme(visitor)
    return {
        "rating": round(profile.rating) if profile else None,
        "answered": sum(map(len, themes.values())),
        "right": sum(map(sum, themes.values())),
        "trend": presenters.trend(queries.latest_ratings(visitor, RATINGS_SHOWN)),
        "sample": presenters.SAMPLE_HAND,
        "themes": presenters.theme_rows(themes),
        "mistakes": queries.mistakes(visitor),
        "unscanned": len(queries.unscanned(visitor)),
        "days": MISTAKE_RETURNS_AFTER.days,
    }


def _customise_table(shown: Table, seated: SeatedMatch) -> None:
    profile, rating, more = queries.profile_at(seated.match), None, True
    if profile.answer and profile.puzzle:
        rating = queries.rating_of(profile.puzzle)
    elif profile.answer:
        profile.mistake = queries.mistake_of(profile)
        more = queries.next_mistake(profile.visitor_id) is not None
    if not profile.puzzle:
        presenters.name_opponent(shown, seated, queries.opponent_in_mistake(profile))
    presenters.customise_table(shown, seated, profile, rating, more)


def _next(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    tap.require_version(seated)
    return services.next_puzzle(seated)


TABLE = TableKind(KIND, Traits(arranged=True), _customise_table, {"next": _next}, services.answer)
