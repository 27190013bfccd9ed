"""Two visitors turn out to be one person. docs/features.md lists what becomes of everything.

Each feature has a step for each of its foreign keys to `Visitor`. The usual ones are here.
"""

from typing import Any

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet

from play.models import (
    Device,
    Match,
    Seat,
    Visitor,
)
from play.site.refusals import StaleError, unless_overtaken
from play.site.registry import MergeStep, installed
from play.site.services import limits
from play.site.services.visitors import remove_devices
from play.site.storage.locks import lock

Rows = QuerySet[Any]


def move(rows: Rows, field: str, kept: Visitor) -> None:
    rows.update(**{field: kept})


def drop(rows: Rows, field: str, kept: Visitor) -> None:
    rows.delete()


def one_for_each(*same: str, best: str = "pk") -> MergeStep:
    """Where both have a row with the `same` values, keep the first in the order `best`."""

    def step(rows: Rows, field: str, kept: Visitor) -> None:
        both = rows | rows.model.objects.filter(**{field: kept})
        alike = both.filter(**{name: OuterRef(name) for name in same}).order_by(best, "pk")
        both.exclude(pk=alike.values("pk")[:1]).delete()
        move(rows, field, kept)

    return step


def merge(kept_id: str, gone_id: str) -> Visitor:
    """Give one visitor all that the other has, and delete the other."""
    with transaction.atomic():
        for feature in installed():
            feature.on_leaving([gone_id])
        kept, gone = _locked(kept_id, gone_id)
        _keep_both_resets(kept, gone)
        _combine(kept, gone)
        for feature in installed():
            for (model, field), step in feature.merge.items():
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
    """Lock their matches first, as a move does. A new row for either visitor then has to wait."""
    lock(Match.objects.filter(pk__in=Seat.objects.filter(visitor__in=ids).values("match")))
    found = Visitor.objects.select_for_update().order_by("pk").in_bulk(ids)
    if len(found) != len(ids):
        raise StaleError
    return [found[each] for each in ids]


def _keep_both_resets(kept: Visitor, gone: Visitor) -> None:
    """Keep the earlier reset of statistics on the visitor, and the later on the seats it hid."""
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
    kept.key_offer_match_id = kept.key_offer_match_id or gone.key_offer_match_id
    kept.last_visit = max(kept.last_visit, gone.last_visit)
    kept.save()


def reunite(earlier: Device, stand_in: Device) -> Visitor:
    """One browser has two devices: the second was made while the site did not know the first."""
    with unless_overtaken():
        owner = earlier.visitor
        if stand_in.visitor != owner:
            owner = merge(owner.pk, stand_in.visitor_id)
        replace_device(stand_in, earlier)
    return owner


def replace_device(old: Device, new: Device) -> None:
    """Both are one browser, which keeps what it had set."""
    for feature in installed():
        feature.on_device_replaced(old, new)
    remove_devices(Device.objects.filter(pk=old.pk))
