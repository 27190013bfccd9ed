"""What is downloaded: the results of nights, and a visitor's own part in their clubs."""

from datetime import date
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef

from play.clubs.queries.sheets import tables_of
from play.models import ClubTable, Correction, Member, Night, Visitor
from play.models.clubs import TableResult


class ResultRow(NamedTuple):
    day: date
    round: int
    table: int
    first: str
    second: str | None
    corrected: bool
    result: TableResult


def results(nights: list[Night]) -> list[ResultRow]:
    tables = ClubTable.objects.filter(round__night__in=nights)
    rows = tables.order_by("round__night__started_at", "round__number", "number").values_list(
        *("round__night__date", "round__number", "number", "first", "second"),
        Exists(Correction.objects.filter(table=OuterRef("pk"))),
        *TableResult._fields,
    )
    return [
        ResultRow(day, round_, table, first, second, corrected, TableResult(*result))
        for day, round_, table, first, second, corrected, *result in rows
    ]


def download(visitor: Visitor) -> dict[str, object]:
    """Online hands are with the visitor's matches. No duplicate deck is here."""
    places = visitor.memberships.select_related("club").order_by("joined_at")
    return {"clubs": [_place(each) for each in places]}


def _place(member: Member) -> dict[str, Any]:
    tables = tables_of(member).order_by("round__night__started_at", "round__number")
    attended = member.attendances.order_by("night__started_at")
    fields = ("round__night__date", "round__number", "first", "first__name", "second__name")
    return {
        "club": member.club.name,
        "name": member.name,
        "status": member.status,
        "organiser": member.organiser,
        "joined_at": member.joined_at,
        "nights": list(attended.values_list("night__date", flat=True)),
        "tables": [
            {
                "night": day,
                "round": number,
                "your_seat": int(first != member.pk),
                "names": [first_name, second_name],
                "pad": lines,
                **TableResult(*result)._asdict(),
            }
            for day, number, first, first_name, second_name, lines, *result in tables.values_list(
                *fields, "lines", *TableResult._fields
            )
        ],
        "corrections_made": list(member.corrections.order_by("pk").values("at", "before", "after")),
    }
