"""A visitor's puzzles and mistakes, and the puzzles that they have still to meet."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, F, Min, Q, QuerySet
from django.utils import timezone

from engine.puzzles import Theme, in_use, shipped
from play.models import (
    Answer,
    Match,
    MistakeScan,
    OwnMistake,
    PuzzleProfile,
    PuzzleRating,
    Seat,
    Visitor,
)
from play.models.kinds import kinds_with
from play.models.puzzles import MIXED
from play.review.queries.progress import RECENT
from play.site.refusals import MissingError
from play.table.queries.seats import FINISHED


class Mistakes(NamedTuple):
    due: int = 0
    put_right: int = 0
    returning: int = 0
    next_return: datetime | None = None


def profile_of(visitor_id: str | None) -> PuzzleProfile | None:
    return PuzzleProfile.objects.filter(visitor=visitor_id).first() if visitor_id else None


def profile_at(match: Match) -> PuzzleProfile:
    try:
        return PuzzleProfile.objects.get(match=match)
    except PuzzleProfile.DoesNotExist:
        raise MissingError from None


def mistake_of(profile: PuzzleProfile) -> OwnMistake | None:
    """With the deal that it was made in."""
    return (
        OwnMistake.objects.select_related("scan__deal").filter(pk__in=[profile.mistake_id]).first()
    )


def opponent_in_mistake(profile: PuzzleProfile) -> Seat | None:
    """The other seat of the match that it was made in."""
    if profile.mistake_id is None:
        return None
    seats = Seat.objects.filter(match__deals__mistake_scans__mistakes=profile.mistake_id)
    return seats.exclude(visitor=profile.visitor_id).first()


def unanswered(visitor_id: str | None, course: str) -> dict[str, float]:
    """Each one's rating. Neither query grows with the answers of other people."""
    answered = set(Answer.objects.filter(visitor=visitor_id).values_list("puzzle", flat=True))
    rated = dict(PuzzleRating.objects.values_list("pk", "rating"))
    return {
        each.id: rated.get(each.id, each.difficulty)
        for each in in_use().values()
        if course in (MIXED, each.theme) and each.id not in answered
    }


def rating_of(puzzle: str) -> float | None:
    return PuzzleRating.objects.filter(pk=puzzle).values_list("rating", flat=True).first()


def answers_by_theme(visitor_id: str | None) -> dict[Theme, list[bool]]:
    """Whether each was right."""
    found: dict[Theme, list[bool]] = {theme: [] for theme in Theme}
    for name, right in Answer.objects.filter(visitor=visitor_id).values_list("puzzle", "right"):
        if puzzle := shipped().get(name):
            found[puzzle.theme].append(right)
    return found


def latest_ratings(visitor_id: str | None, most: int) -> list[float]:
    """Oldest first."""
    answers = Answer.objects.filter(visitor=visitor_id).order_by("-answered_at", "-pk")
    return list(answers.values_list("rating", flat=True)[:most])[::-1]


def unscanned(visitor_id: str | None) -> dict[int, int]:
    """The recent deals that were played in earnest and not yet searched, each with the seat."""
    if visitor_id is None:
        return {}
    played = FINISHED.filter(
        match__seats__visitor=visitor_id, match__kind__in=kinds_with("in_earnest")
    )
    seats = dict(played.order_by("-finished_at").values_list("pk", "match__seats__index")[:RECENT])
    scanned = MistakeScan.objects.filter(visitor=visitor_id, deal__in=seats)
    done = set(scanned.values_list("deal", flat=True))
    return {deal: seat for deal, seat in seats.items() if deal not in done}


def _own(visitor_id: str | None) -> QuerySet[OwnMistake]:
    if visitor_id is None:
        return OwnMistake.objects.none()
    return OwnMistake.objects.filter(scan__visitor=visitor_id)


def next_mistake(visitor_id: str) -> OwnMistake | None:
    """One that has come back goes first, and then the costliest."""
    due = _own(visitor_id).filter(due__lte=timezone.now()).select_related("scan__deal__match")
    return due.order_by("-misses", "-cost", "pk").first()


def mistakes(visitor_id: str | None) -> Mistakes:
    later = Q(due__gt=timezone.now())
    counts = _own(visitor_id).aggregate(
        ready=Count("pk", filter=Q(due__lte=timezone.now())),
        put_right=Count("pk", filter=Q(due=None)),
        returning=Count("pk", filter=later),
        next_return=Min("due", filter=later),
    )
    return Mistakes(counts.pop("ready"), **counts)


def exported(visitor: Visitor) -> dict[str, Any]:
    answers = visitor.answers.order_by("answered_at")
    own = _own(visitor.pk).order_by("pk")
    return {
        "solver": PuzzleProfile.objects.filter(visitor=visitor)
        .values("rating", "doubt", "course", "puzzle", "answer")
        .first(),
        "answers": list(answers.values("puzzle", "move", "right", "rating", "answered_at")),
        "hands_searched": visitor.mistake_scans.count(),
        "mistakes": list(
            own.values("step", "cost", "due", "misses", hand=F("scan__deal__finished_at"))
        ),
    }
