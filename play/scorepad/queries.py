"""A visitor's score pads."""

from typing import Any

from django.db.models import QuerySet

from play.models import ScorePad, Visitor
from play.scorepad.storage import Sheet, sheet_of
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


def exported(visitor: Visitor) -> list[Any]:
    fields = ("started_at", "names", "rules", "first_dealer", "lines")
    return list(_latest(visitor.pk).values(*fields))
