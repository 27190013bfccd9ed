"""A visitor's lessons and coached game."""

from django.db.models import QuerySet

from play.learn import COACHED, LESSON
from play.learn.storage import Lesson
from play.models import FinishedLesson, Match, Visitor
from play.table.queries.seats import find
from play.table.storage.seated import SeatedMatch


def finished(visitor_id: str | None) -> set[str]:
    rows = FinishedLesson.objects.filter(visitor=visitor_id)
    return set(rows.values_list("lesson", flat=True)) if visitor_id else set()


def tables(visitor_id: str, lesson: Lesson | None) -> QuerySet[Match]:
    """The visitor's tables for a lesson, or for the coached game. A merge can leave several."""
    mine = Match.objects.filter(seats__visitor=visitor_id)
    if lesson is None:
        return mine.filter(kind=COACHED)
    return mine.filter(kind=LESSON, deals__deck=lesson.deck)


def latest(visitor_id: str, lesson: Lesson | None) -> SeatedMatch | None:
    match_id = tables(visitor_id, lesson).order_by("moved_at").values_list("pk", flat=True).last()
    return find(visitor_id, match_id) if match_id else None


def coached_in_play(visitor_id: str | None) -> bool:
    return bool(
        visitor_id and tables(visitor_id, None).filter(status=Match.Status.PLAYING).exists()
    )


def download(visitor: Visitor) -> dict[str, object]:
    return {
        "lessons": list(visitor.lessons.order_by("finished_at").values("lesson", "finished_at"))
    }
