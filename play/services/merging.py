"""Two visitors turn out to be one person. docs/features.md lists what becomes of everything.

Every foreign key to `Visitor` has a line in `STEPS`, and a test fails until it has.
"""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, Model, OuterRef, Q, QuerySet

from play.models import (
    Answer,
    Block,
    DailyTry,
    Device,
    DeviceLink,
    FinishedLesson,
    HouseRules,
    Match,
    RecoveryKey,
    ScorePad,
    Seat,
    Seek,
    Share,
    Sifting,
    Solver,
    Standing,
    Visitor,
)
from play.models.kinds import OWN_NAMES
from play.services import daily, limits, pairing, puzzles, standings
from play.services.commits import end
from play.services.refusals import StaleError
from play.storage.locks import lock

Rows = QuerySet[Any]
Step = Callable[[Rows, str, Visitor], object]
"""Given the rows of the visitor who goes, the field that says so, and the visitor who is kept."""


def move(rows: Rows, field: str, kept: Visitor) -> None:
    rows.update(**{field: kept})


def drop(rows: Rows, field: str, kept: Visitor) -> None:
    rows.delete()


def one_for_each(*same: str, best: str = "pk") -> Step:
    """Where both have a row with the `same` values, keep the first in the order `best`."""

    def step(rows: Rows, field: str, kept: Visitor) -> None:
        both = rows | rows.model.objects.filter(**{field: kept})
        alike = both.filter(**{name: OuterRef(name) for name in same}).order_by(best, "pk")
        both.exclude(pk=alike.values("pk")[:1]).delete()
        move(rows, field, kept)

    return step


def _seats(rows: Rows, field: str, kept: Visitor) -> None:
    """Nobody sits on both sides of a table, so a match between the two keeps one of them."""
    facing = rows.filter(Exists(kept.seats.filter(match=OuterRef("match"))))
    between = Match.objects.filter(pk__in=facing.values("match"))
    for match in between.filter(status=Match.Status.PLAYING):
        end(match, Match.Status.ABANDONED)
    between.update(version=F("version") + 1)
    Seat.objects.filter(match__in=between).update(wants_rematch=False)
    facing.update(visitor=None)
    move(rows, field, kept)
    kept.seats.exclude(match__kind__in=OWN_NAMES).update(name=kept.name)
    # One of them may be half way through joining the other's invitation.
    invitations = Match.objects.filter(seats__visitor=kept, status=Match.Status.INVITED)
    invitations.update(version=F("version") + 1)


STEPS: dict[tuple[type[Model], str], Step] = {
    (Seat, "visitor"): _seats,
    (Device, "visitor"): move,
    (Share, "visitor"): move,
    (Seek, "visitor"): drop,
    (Standing, "visitor"): standings.merge,
    (Block, "visitor"): one_for_each("other"),
    (Block, "other"): one_for_each("visitor"),
    (DeviceLink, "visitor"): drop,
    (HouseRules, "visitor"): move,
    (ScorePad, "visitor"): move,
    (RecoveryKey, "visitor"): move,
    (FinishedLesson, "visitor"): one_for_each("lesson", best="finished_at"),
    (DailyTry, "visitor"): daily.merge,
    (Answer, "visitor"): one_for_each("puzzle", best="answered_at"),
    (Sifting, "visitor"): one_for_each("deal"),
    (Solver, "visitor"): puzzles.merge,
}


def merge(kept_id: str, gone_id: str) -> Visitor:
    """Give one visitor all that the other has, and delete the other."""
    with transaction.atomic():
        # The queue is locked before any visitor, as a seating takes them, or the two can deadlock.
        pairing.leave(gone_id)
        kept, gone = _locked(kept_id, gone_id)
        _keep_both_resets(kept, gone)
        Block.objects.filter(visitor__in=(kept, gone), other__in=(kept, gone)).delete()
        _combine(kept, gone)
        for (model, field), step in STEPS.items():
            step(model._default_manager.filter(**{field: gone}), field, kept)
        limits.forget([gone.pk])
        gone.delete()
    return kept


def take_over(kept: Visitor, lost: Device) -> Visitor:
    """Merge in a visitor whose first device never received its cookie."""
    with transaction.atomic():
        Device.objects.filter(pk=lost.pk).delete()
        return merge(kept.pk, lost.visitor_id)


def _locked(*ids: str) -> list[Visitor]:
    """Matches first, as a move does. A new row for either visitor then waits, and is refused."""
    lock(Match.objects.filter(pk__in=Seat.objects.filter(visitor__in=ids).values("match")))
    found = Visitor.objects.select_for_update().order_by("pk").in_bulk(ids)
    if len(found) != len(ids):
        raise StaleError
    return [found[each] for each in ids]


def _keep_both_resets(kept: Visitor, gone: Visitor) -> None:
    """The earlier date becomes the person's, and the later stays on the seats that it covers."""
    earlier, later = sorted((kept, gone), key=lambda each: each.counting_since)
    since = later.counting_since
    covered = later.seats.filter(match__started_at__lt=since)
    covered.filter(Q(counting_since=None) | Q(counting_since__lt=since)).update(
        counting_since=since
    )
    kept.counting_since = earlier.counting_since


def _combine(kept: Visitor, gone: Visitor) -> None:
    kept.name = kept.name or gone.name
    kept.settings = gone.settings | kept.settings
    kept.table = kept.table or gone.table
    kept.key_offered_at = kept.key_offered_at or gone.key_offered_at
    kept.last_visit = max(kept.last_visit, gone.last_visit)
    kept.save()
