"""A table's pad for real cards, which both its players and the organisers can write on."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from play.clubs.queries import access
from play.clubs.services import tables
from play.clubs.storage.sheets import pad_of
from play.clubs.views.common import asks_for_news, club_page, handle, is_up_to_date, read_or_write
from play.clubs.views.tables import table_context
from play.models import ClubTable, Member
from play.models.tokens import token_for
from play.scorepad.forms.hands import deal_in, typed_in
from play.scorepad.forms.pads import LineForm
from play.scorepad.presenters import entry
from play.scorepad.presenters.pad import shown_pad, told
from play.scorepad.services import lines
from play.scorepad.storage import Sheet
from play.site.refusals import RefusedError
from play.site.views.request import Request, visitor_id


def _stamp(table: ClubTable) -> str:
    return token_for("club pads", repr((table.lines, table.result, table.medium)))


def _context(me: Member, table: ClubTable) -> tuple[Sheet, dict[str, Any]]:
    context = table_context(me, table)
    first, second = (side.name for side in context["row"].sides)
    sheet, hands_url = pad_of(table, (first, second)), reverse("club-pad", args=[table.pk])
    return sheet, context | {
        "sheet": shown_pad(sheet, hands_url if context["may_score"] else ""),
        "stamp": _stamp(table),
    }


@asks_for_news
@read_or_write
def pad(request: Request, token: str) -> HttpResponse:
    me, table = access.table(visitor_id(request), token)
    if is_up_to_date(request, _stamp(table)):
        return HttpResponse(status=204)

    def add(row: ClubTable, sheet: Sheet) -> None:
        lines.add(row, sheet, LineForm(request.POST).values()["hand"], deal_in(request.POST, sheet))

    def show(refusal: RefusedError | None) -> HttpResponse:
        sheet, context = _context(me, access.table_by_id(token) if refusal else table)
        # What was typed for a hand that the other player has just scored would score it twice.
        same_hand = LineForm(request.POST).values()["hand"] == len(sheet.lines) + 1
        typed = typed_in(request.POST, sheet) if same_hand else entry.as_last_time(sheet)
        context["entries"] = entry.entries(sheet, typed)
        if request.htmx:
            return render(request, "clubs/pad-live.html", context)
        return club_page(request, me, "pad", context, refusal)

    return handle(request, {"add": lambda: tables.write_on_pad(me, token, add)}, request.path, show)


@read_or_write
def one_line(request: Request, token: str, number: int) -> HttpResponse:
    """The form names its line by id, since one above it may have been removed."""
    me, table = access.table(visitor_id(request), token)
    whole_pad, line_id = reverse("club-pad", args=[token]), LineForm(request.POST).values()["line"]

    def correct(row: ClubTable, sheet: Sheet) -> None:
        lines.correct(row, line_id, deal_in(request.POST, sheet))

    def show(refusal: RefusedError | None) -> HttpResponse:
        sheet, context = _context(me, access.table_by_id(token) if refusal else table)
        at = sheet.number_of(line_id) if refusal else number
        if at is None or not sheet.has_hand(at) or not context["may_score"]:
            if refusal is None:
                return redirect(whole_pad)
            context["entries"] = entry.entries(sheet, {})
            return club_page(request, me, "pad", context, refusal)
        kept = entry.as_typed(sheet, sheet.deals[at - 1])
        context |= {
            "entries": entry.entries(sheet, typed_in(request.POST, sheet) if refusal else kept),
            "line": sheet.line_ids[at - 1],
            "told": told(sheet, at),
        }
        return club_page(request, me, "pad-line", context, refusal)

    actions = {
        "correct": lambda: tables.write_on_pad(me, token, correct),
        "remove": lambda: tables.write_on_pad(me, token, lambda row, _: lines.remove(row, line_id)),
    }
    return handle(request, actions, whole_pad, show)
