"""A score pad for real cards."""

from typing import Any

from django.forms import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from play.house import views as house_views
from play.house.forms import valid_rules
from play.scorepad import forms, presenters, queries, services
from play.scorepad.forms import Typed
from play.scorepad.services import LINE_REMOVED
from play.scorepad.storage import EnteredHand, Sheet
from play.site.forms import small_number
from play.site.refusals import RefusedError
from play.site.views import undo
from play.site.views.page import page, refused_page, rows_of
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_to_save, plain_press_of
from play.table.forms import TwoNamesForm

read_or_write = require_http_methods(["GET", "HEAD", "POST"])


@read_or_write
def pads(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "scorepad/list.html", _listing(request))
    try:
        return redirect("scorepad", _start(request))
    except RefusedError as refusal:
        return refused_page(request, "scorepad/list.html", _listing(request), refusal)


def _listing(request: Request) -> dict[str, Any]:
    found = queries.listed(visitor_id(request), request.GET.get("page"))
    last_names = found.items[0].names if found.items else ("", "")
    last = dict(zip(("first", "second"), last_names, strict=True))
    return rows_of(found, presenters.row) | {
        "most": services.MOST_PADS,
        "chooser": house_views.chooser(request),
        "back": request.path,
        "typed": request.POST or last | request.GET.dict(),
    }


def _start(request: Request) -> str:
    posted = request.POST
    if "again" in posted:
        last = queries.find(visitor_id(request), posted["again"].replace("\0", ""))
        names, rules, dealer = last.names, last.rules, last.match.dealer
    else:
        names, rules, dealer = TwoNamesForm(posted).names(), valid_rules(posted), _dealer(posted)
    press = plain_press_of(request)
    return services.start(admit_to_save(request), names, rules, dealer, press)


def _dealer(posted: Typed) -> int:
    return 1 if posted.get("dealer") == "1" else 0


def _pad_context(sheet: Sheet, typed: Typed) -> dict[str, Any]:
    shown = presenters.shown_pad(sheet)
    return {"sheet": shown, "pad": shown.pad, "entry": presenters.entry(sheet, typed)}


@read_or_write
def one_pad(request: Request, token: str) -> HttpResponse:
    sheet = queries.find(visitor_id(request), token)
    context = _pad_context(sheet, request.POST)
    removed = undo.deleted(request, sheet.id)
    if request.method != "POST":
        if removed and removed["line"] not in sheet.line_ids:
            context |= {"removed": removed["number"], "undo": request.GET["undo"]}
        return page(request, "scorepad/pad.html", context)
    try:
        if removed and "undo" in request.POST:
            services.put_back(sheet.id, removed["line"], EnteredHand(*removed["hand"]))
        else:
            hand = forms.hand_in(request.POST, sheet.rules)
            services.enter(sheet.id, small_number(request.POST.get("hand")), hand)
    except ValidationError as wrong:
        return page(request, "scorepad/pad.html", context | {"notice": wrong.message}, 400)
    except RefusedError as refusal:
        return refused_page(request, "scorepad/pad.html", context, refusal)
    return redirect("scorepad", sheet.id)


def _line(sheet: Sheet, number: int) -> dict[str, Any]:
    line_id, hand = sheet.line_ids[number - 1], sheet.hands[number - 1]
    token = undo.token(sheet.id, {"line": line_id, "number": number, "hand": hand})
    return {"line": line_id, "told": presenters.told(sheet, number, hand), "undo": token}


def _remove(request: Request, sheet: Sheet, line_id: int | None) -> HttpResponse:
    """Sent a second time, the form finds the hand gone, and its own copy is offered back."""
    token = request.POST.get("undo", "")
    if line_id is not None and line_id in sheet.line_ids:
        token = _line(sheet, sheet.line_ids.index(line_id) + 1)["undo"]
        services.remove(sheet.id, line_id)
    return redirect(reverse("scorepad", args=[sheet.id], query={"undo": token}))


@read_or_write
def one_hand(request: Request, token: str, number: int) -> HttpResponse:
    sheet = queries.find(visitor_id(request), token)
    if request.method != "POST":
        if not sheet.has_hand(number):
            return redirect("scorepad", sheet.id)  # Back, after the last hand was removed.
        context = _pad_context(sheet, presenters.as_typed(sheet.hands[number - 1]))
        return page(request, "scorepad/hand.html", context | _line(sheet, number))
    line_id = small_number(request.POST.get("line"))
    if request.POST.get("do") == "remove":
        return _remove(request, sheet, line_id)
    try:
        if line_id is None or line_id not in sheet.line_ids:
            raise RefusedError(LINE_REMOVED)
        number = sheet.line_ids.index(line_id) + 1  # One above it may have been removed.
        services.correct(sheet.id, line_id, forms.hand_in(request.POST, sheet.rules))
    except ValidationError as wrong:
        context = _pad_context(sheet, request.POST) | _line(sheet, number)
        return page(request, "scorepad/hand.html", context | {"notice": wrong.message}, 400)
    except RefusedError as refusal:
        return refused_page(request, "scorepad/pad.html", _pad_context(sheet, {}), refusal)
    return redirect("scorepad", sheet.id)


@require_safe
def from_cards(request: Request, token: str, number: int | None = None) -> HttpResponse:
    """Both hands laid out, for the next line or to correct one. Looking writes nothing."""
    sheet, typed = queries.find(visitor_id(request), token), request.GET
    if number is not None and not sheet.has_hand(number):
        return redirect("scorepad", sheet.id)
    context: dict[str, Any] = {
        "sheet": presenters.shown_pad(sheet),
        "entry": presenters.entry(sheet, typed, walls=False),
        "typed": typed,
        **({} if number is None else _line(sheet, number)),
    }
    try:
        if "cards0" in typed:
            shown = forms.laid_out(typed, sheet)
            context["spreads"] = presenters.spreads(sheet, shown, forms.knocker_in(typed))
            hand = forms.hand_shown(typed, sheet.rules, shown)
            context |= {
                "found": presenters.told(sheet, 0, hand),
                "fields": presenters.as_typed(hand),
            }
    except ValidationError as wrong:
        return page(request, "scorepad/cards.html", context | {"notice": wrong.message}, 400)
    return page(request, "scorepad/cards.html", context)


@read_or_write
def players(request: Request, token: str) -> HttpResponse:
    sheet = queries.find(visitor_id(request), token)
    kept = {"first": sheet.names[0], "second": sheet.names[1], "dealer": str(sheet.first_dealer)}
    context = {"sheet": presenters.shown_pad(sheet), "typed": request.POST or kept}
    if request.method != "POST":
        return page(request, "scorepad/players.html", context)
    try:
        services.reseat(sheet.id, TwoNamesForm(request.POST).names(), _dealer(request.POST))
    except RefusedError as refusal:
        return refused_page(request, "scorepad/players.html", context, refusal)
    return redirect("scorepad", sheet.id)


@read_or_write
def delete(request: Request, token: str) -> HttpResponse:
    if request.method == "POST" and request.visitor:
        services.delete(request.visitor, token)
        return redirect("scorepads")
    sheet = queries.find(visitor_id(request), token)
    return page(request, "scorepad/delete.html", {"sheet": presenters.shown_pad(sheet)})
