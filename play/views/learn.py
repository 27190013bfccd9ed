"""Teach me: the list of lessons, and the taps of a lesson and of the coached game."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from engine.card import card
from engine.moves import Move
from play.models import Kind
from play.presenters.learn import course, dress_coached, dress_lesson
from play.presenters.parts import Table
from play.queries import learn as known
from play.queries.seats import MissingError
from play.services import learn, moves
from play.services.refusals import MalformedError, RefusedError, Why
from play.storage.learn import Lesson
from play.storage.sitting import Sitting
from play.views.request import Request, visitor_id
from play.views.shell import page, refused_page
from play.views.taps import TableKind, Tap
from play.views.visitors import admit_to_save
from play.wording.lessons import BY_DECK, LESSONS

COURSE: dict[str, Lesson | None] = {lesson.name: lesson for lesson in LESSONS} | {
    Kind.COACHED: None
}
"""By the name that its button sends, in order. The coached game comes last, and has no script."""


@require_http_methods(["GET", "HEAD", "POST"])
def teach_me(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "learn/page.html", _context(request))
    try:
        if (name := request.POST.get("lesson", "")) not in COURSE:
            raise MalformedError(Why.NO_SUCH_LESSON)
        return redirect("table", _open(admit_to_save(request).pk, COURSE[name]).match.pk)
    except RefusedError as refusal:
        return refused_page(request, "learn/page.html", _context(request), refusal)


def _context(request: Request) -> dict[str, object]:
    visitor = visitor_id(request)
    return {"course": course(known.finished(visitor), known.coached_in_play(visitor))}


def _open(visitor: str, lesson: Lesson | None) -> Sitting:
    return learn.open_lesson(visitor, lesson) if lesson else learn.open_coached(visitor)


def _lesson(sitting: Sitting) -> Lesson:
    """A table whose cards a later release has arranged differently is no lesson any more."""
    if sitting.dealt.deck not in BY_DECK:
        raise MissingError
    return BY_DECK[sitting.dealt.deck]


def _dress(shown: Table, sitting: Sitting) -> None:
    dress_lesson(shown, sitting, _lesson(sitting))


def _next(tap: Tap, sitting: Sitting) -> Sitting:
    return learn.read_on(sitting, _lesson(sitting), tap.read(int))


def _pick(tap: Tap, sitting: Sitting) -> Sitting:
    tapped = tap.read(card)
    tap.require_version(sitting)
    return learn.tap_card(sitting, _lesson(sitting), tapped)


def _move(sitting: Sitting, move: Move) -> Sitting:
    return learn.try_move(sitting, _lesson(sitting), move)


def _onward(tap: Tap, sitting: Sitting) -> Sitting:
    return _open(tap.visitor.pk, [*COURSE.values()][LESSONS.index(_lesson(sitting)) + 1])


def _undo(tap: Tap, sitting: Sitting) -> Sitting:
    tap.require_version(sitting)
    return learn.undo(sitting)


def _again(tap: Tap, sitting: Sitting) -> Sitting:
    moves.require_end(sitting)
    return learn.open_coached(tap.visitor.pk)


LESSON = TableKind(_dress, {"next": _next, "pick": _pick, "onward": _onward}, _move)
COACHED = TableKind(dress_coached, {"undo": _undo, "again": _again}, learn.coached_move)
