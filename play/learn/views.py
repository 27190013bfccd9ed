"""Teach me: the list of lessons, and the taps of a lesson and of the coached game."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from engine.card import card
from engine.moves import Move
from play.learn import COACHED, LESSON, queries, services
from play.learn.presenters import course, customise_coached, customise_lesson
from play.learn.storage import Lesson
from play.learn.wording.lessons import BY_DECK, LESSONS
from play.models.kinds import Traits
from play.site.forms import StrictForm, one_of
from play.site.refusals import MissingError, RefusedError
from play.site.services import visitors
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_to_play, admit_to_save
from play.table.presenters.parts import Table
from play.table.services import moves
from play.table.storage.seated import SeatedMatch
from play.table.views.kinds import TableKind
from play.table.views.taps import Tap

COURSE: dict[str, Lesson | None] = {lesson.name: lesson for lesson in LESSONS} | {COACHED: None}
"""By the name that its button sends, in order. The coached game comes last, and has no script."""


class LessonForm(StrictForm):
    lesson = one_of(COURSE, gettext_lazy("Choose a lesson from those shown."))


@require_http_methods(["GET", "HEAD", "POST"])
def teach_me(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "learn/page.html", _context(request))
    try:
        name = LessonForm(request.POST).values()["lesson"]
        return redirect("table", _open(request, COURSE[name]).match.pk)
    except RefusedError as refusal:
        return refused_page(request, "learn/page.html", _context(request), refusal)


def _context(request: Request) -> dict[str, object]:
    visitor = visitor_id(request)
    return {"course": course(queries.finished(visitor), bool(queries.coached_in_play(visitor)))}


def _open(request: Request, lesson: Lesson | None) -> SeatedMatch:
    if lesson:
        return services.open_lesson(admit_to_save(request).pk, lesson)
    in_play = queries.coached_in_play(visitor_id(request))
    visitor = admit_to_save(request) if in_play else admit_to_play(request)
    visitors.prefer(visitor, warnings=True)
    return in_play or services.start_coached(visitor.pk)


def _lesson(seated: SeatedMatch) -> Lesson:
    """A table whose cards a later release has arranged differently is no lesson any more."""
    if seated.dealt.deck not in BY_DECK:
        raise MissingError
    return BY_DECK[seated.dealt.deck]


def _customise_table(shown: Table, seated: SeatedMatch) -> None:
    customise_lesson(shown, seated, _lesson(seated))


def _next(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    return services.read_on(seated, _lesson(seated), tap.read(int))


def _pick(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    tapped = tap.read(card)
    tap.require_version(seated)
    return services.tap_card(seated, _lesson(seated), tapped)


def _move(seated: SeatedMatch, move: Move) -> SeatedMatch:
    return services.try_move(seated, _lesson(seated), move)


def _onward(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    return _open(tap.request, [*COURSE.values()][LESSONS.index(_lesson(seated)) + 1])


def _again(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    moves.require_end(seated)
    return _open(tap.request, None)


LESSON_TABLE = TableKind(
    LESSON,
    Traits(arranged=True, scripted=True),
    _customise_table,
    {"next": _next, "pick": _pick, "onward": _onward},
    _move,
)
COACHED_TABLE = TableKind(COACHED, Traits(hints=True), customise_coached, {"again": _again})
