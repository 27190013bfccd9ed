"""Galleries, and the matches that they look at."""

from collections.abc import Collection
from typing import Any

from django.db.models import Sum
from django.utils import timezone

from play.models import Audience, Gallery, Visitor
from play.models.kinds import TRAITS
from play.site.refusals import MissingError
from play.site.registry import Stamp
from play.watching.storage import Watched

OPEN = Gallery.objects.exclude(access=Gallery.Access.ASKED)


def by_link(token: str) -> Gallery:
    linked = Gallery.objects.filter(pk=token, access=Gallery.Access.LINK)
    if (gallery := linked.select_related("match").first()) is None:
        raise MissingError
    return gallery


def of_match(match_id: str) -> Gallery | None:
    try:
        return Gallery.objects.get(match=match_id)
    except Gallery.DoesNotExist:
        return None


def watched(gallery: Gallery) -> Watched:
    """A showdown stays on show until the next hand's first move, so that it can be read."""
    match = gallery.match
    seats = list(match.seats.order_by("index"))
    if len(seats) < 2 or match.kind not in TRAITS:
        raise MissingError
    latest = list(match.deals.order_by("-number")[:2])
    begun = [deal for deal in latest if deal.moves] or latest
    return Watched(gallery, match, seats, begun[0] if begun else None)


def stamps(tokens: Collection[str]) -> dict[str, Stamp]:
    """News that is no move is left out, or each new watcher would wake all the others."""
    rows = OPEN.filter(pk__in=tokens).values_list("pk", "match__version", "rematches")
    return {token: (version, rematches) for token, version, rematches in rows}


def watchers_elsewhere(token: str, worker: str) -> int:
    others = Audience.objects.filter(token=token, until__gt=timezone.now()).exclude(worker=worker)
    return others.aggregate(total=Sum("watchers"))["total"] or 0


def exported(visitor: Visitor) -> list[dict[str, Any]]:
    galleries = Gallery.objects.filter(match__seats__visitor=visitor).order_by("made_at")
    return [dict(row) for row in galleries.values("access", "made_at")]
