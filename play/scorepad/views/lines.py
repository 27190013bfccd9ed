"""One pad: adding a line, and correcting or removing one."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from play.scorepad import queries
from play.scorepad.forms.hands import deal_in, typed_in
from play.scorepad.forms.pads import LineForm
from play.scorepad.presenters import entry, pad, series
from play.scorepad.presenters.entry import Typed
from play.scorepad.services import pads
from play.scorepad.services.lines import LINE_REMOVED
from play.scorepad.storage import Sheet, deal_from
from play.site.refusals import MalformedError, RefusedError
from play.site.views import undo
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id


def pad_context(request: Request, sheet: Sheet, typed: Typed) -> dict[str, Any]:
    hands_url = reverse("scorepad-hand", args=[sheet.id, 1]).removesuffix("1/")
    return {
        "sheet": pad.shown_pad(sheet, hands_url),
        "entries": entry.entries(sheet, typed),
        "running": series.running(sheet, queries.series_of(visitor_id(request), sheet)),
    }


def _to_the_cards(sheet: Sheet, typed: Typed, pair: int, number: int | None = None) -> HttpResponse:
    """Partners take what they have typed along, since it holds their other hand."""
    query = {"matchup": typed.get("matchup", ""), "pair": pair, "kept": urlencode(typed)}
    if number is None:
        return redirect(reverse("scorepad-cards", args=[sheet.id], query=query))
    return redirect(reverse("scorepad-hand-cards", args=[sheet.id, number], query=query))


@require_http_methods(["GET", "HEAD", "POST"])
def one_pad(request: Request, token: str) -> HttpResponse:
    sheet = queries.find(visitor_id(request), token)
    removed = undo.deleted(request, sheet.id)
    if request.method != "POST":
        typed = typed_in(request.GET, sheet)
        filled_in = typed.keys() - {"matchup"}
        context = pad_context(
            request, sheet, typed if filled_in else entry.as_last_time(sheet) | typed
        )
        if removed and removed["line"]["id"] not in sheet.line_ids:
            context |= {"removed": removed["number"], "undo": undo.token(sheet.id, removed)}
        return page(request, "scorepad/pad.html", context)
    asked, typed = LineForm(request.POST).values(), typed_in(request.POST, sheet)
    if asked["cards"] is not None:
        return _to_the_cards(sheet, typed, asked["cards"])
    try:
        if removed and asked["undo"]:
            pads.put_back(sheet.id, removed["line"]["id"], deal_from(removed["line"]))
        else:
            pads.enter(sheet.id, asked["hand"], deal_in(request.POST, sheet))
    except RefusedError as refusal:
        context = pad_context(request, sheet, typed)
        return refused_page(request, "scorepad/pad.html", context, refusal)
    return redirect("scorepad", sheet.id)


def _undo_token(sheet: Sheet, number: int) -> str:
    return undo.token(sheet.id, {"line": sheet.lines[number - 1], "number": number})


def _hand_context(sheet: Sheet, number: int, typed: Typed) -> dict[str, Any]:
    return {
        "sheet": pad.heading(sheet),
        "entries": entry.entries(sheet, typed),
        "line": sheet.line_ids[number - 1],
        "told": pad.told(sheet, number),
        "undo": _undo_token(sheet, number),
    }


@require_http_methods(["GET", "HEAD", "POST"])
def one_hand(request: Request, token: str, number: int) -> HttpResponse:
    sheet = queries.find(visitor_id(request), token)
    if request.method == "POST":
        return _change(request, sheet)
    if not sheet.has_hand(number):
        return redirect("scorepad", sheet.id)  # Back, after the last hand was removed.
    kept, typed = entry.as_typed(sheet, sheet.deals[number - 1]), typed_in(request.GET, sheet)
    if "matchup" not in typed or typed == {"matchup": kept["matchup"]}:
        typed = kept
    return page(request, "scorepad/hand.html", _hand_context(sheet, number, typed))


def _change(request: Request, sheet: Sheet) -> HttpResponse:
    """The form names its line by id, since one above it may have been removed."""
    asked, typed = LineForm(request.POST).values(), typed_in(request.POST, sheet)
    number = sheet.number_of(asked["line"])
    if asked["do"] == "remove":
        # Sent a second time, the form finds the hand gone, and its own copy is offered back.
        token = _undo_token(sheet, number) if number else asked["undo"]
        pads.remove(sheet.id, asked["line"])
        return redirect(reverse("scorepad", args=[sheet.id], query={"undo": token}))
    try:
        if number is None:
            raise RefusedError(LINE_REMOVED)
        if asked["cards"] is not None:
            return _to_the_cards(sheet, typed, asked["cards"], number)
        pads.correct(sheet.id, asked["line"], deal_in(request.POST, sheet))
    except RefusedError as refusal:
        if number and isinstance(refusal, MalformedError):
            context = _hand_context(sheet, number, typed)
            return refused_page(request, "scorepad/hand.html", context, refusal)
        return refused_page(request, "scorepad/pad.html", pad_context(request, sheet, {}), refusal)
    return redirect("scorepad", sheet.id)
