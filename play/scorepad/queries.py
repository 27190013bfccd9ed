"""A visitor's score pads."""

from typing import Any

from django.db.models import QuerySet

from engine.score_sheet import Settlement
from play.models import ScorePad, Visitor
from play.scorepad.storage import Sheet, Summary, sheet_of
from play.site.queries import Page, paged
from play.site.refusals import MissingError


def _latest(visitor_id: str | None) -> QuerySet[ScorePad]:
    rows = ScorePad.objects.order_by("-started_at", "pk")
    return rows.filter(visitor=visitor_id) if visitor_id else rows.none()


def find(visitor_id: str | None, pad_id: str) -> Sheet:
    if (row := _latest(visitor_id).filter(pk=pad_id).first()) is None:
        raise MissingError
    return sheet_of(row)


def listed(visitor_id: str | None, number: str | None) -> Page[Sheet]:
    found = paged(_latest(visitor_id), number)
    return Page([sheet_of(row) for row in found.items], found.newer, found.older)


def series_of(visitor_id: str | None, sheet: Sheet) -> list[Summary]:
    """The pads that Play again has joined to this one, and itself, oldest first."""
    if not sheet.series:
        return []
    rows = _latest(visitor_id).filter(series=sheet.series).reverse()
    return [
        Summary(pk, tuple(names), started_at, tuple(Settlement(*it) for it in settled or ()))
        for pk, names, started_at, settled in rows.values_list(
            "pk", "names", "started_at", "settled"
        )
    ]


def exported(visitor: Visitor) -> list[Any]:
    opening = ("started_at", "names", "rules", "first_dealer", "first_matchup")
    return list(_latest(visitor.pk).values(*opening, "lines", "series", "settled"))
