"""A visitor's lessons and coached game."""

from django.db.models import Q, QuerySet

from play.learn import COACHED, LESSON
from play.learn.storage import Lesson
from play.models import FinishedLesson, Match, Visitor
from play.models.tokens import token_for
from play.table.queries.seats import find
from play.table.storage.seated import SeatedMatch


def finished(visitor_id: str | None) -> set[str]:
    rows = FinishedLesson.objects.filter(visitor=visitor_id)
    return set(rows.values_list("lesson", flat=True)) if visitor_id else set()


def tables(visitor_id: str, lesson: Lesson) -> QuerySet[Match]:
    """The visitor's tables for a lesson. A merge can leave several."""
    return Match.objects.filter(seats__visitor=visitor_id, kind=LESSON, deals__deck=lesson.deck)


def latest(visitor_id: str, lesson: Lesson) -> SeatedMatch | None:
    return _last_played(visitor_id, tables(visitor_id, lesson))


def coached_series(visitor_id: str) -> str:
    return token_for("learning", f"{visitor_id} {COACHED}")


def coached_in_play(visitor_id: str | None) -> SeatedMatch | None:
    if visitor_id is None:
        return None
    mine = Match.objects.filter(seats__visitor=visitor_id, status=Match.Status.PLAYING)
    coached = Q(series=coached_series(visitor_id)) | Q(kind=COACHED)
    return _last_played(visitor_id, mine.filter(coached))


def _last_played(visitor_id: str, matches: QuerySet[Match]) -> SeatedMatch | None:
    match_id = matches.order_by("moved_at").values_list("pk", flat=True).last()
    return find(visitor_id, match_id) if match_id else None


def download(visitor: Visitor) -> dict[str, object]:
    return {
        "lessons": list(visitor.lessons.order_by("finished_at").values("lesson", "finished_at"))
    }
