"""A score pad for real cards."""

from typing import Any

from django.forms import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from play.presenters import scorepad as presenter
from play.queries import scorepad as queries
from play.services import scorepad
from play.services.refusals import RefusedError, Why
from play.storage.scorepad import Hand, Sheet
from play.views import house, pairs, scorepad_forms, undo
from play.views.forms import small_number, valid_rules
from play.views.request import Request, visitor_id
from play.views.scorepad_forms import Typed
from play.views.shell import page, refused_page, rows_of
from play.views.visitors import admit_to_save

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
    return rows_of(found, presenter.row) | {
        "most": scorepad.MOST_PADS,
        "chooser": house.chooser(request),
        "back": request.path,
        "typed": request.POST or last | request.GET.dict(),
    }


def _start(request: Request) -> str:
    posted = request.POST
    if "again" in posted:
        last = queries.find(visitor_id(request), posted["again"].replace("\0", ""))
        names, rules, dealer = last.names, last.rules, last.match.dealer
    else:
        names, rules, dealer = pairs.names_in(posted), valid_rules(posted), _dealer(posted)
    press = posted.get("csrfmiddlewaretoken", "")
    return scorepad.start(admit_to_save(request), names, rules, dealer, press)


def _dealer(posted: Typed) -> int:
    return 1 if posted.get("dealer") == "1" else 0


def _pad_context(sheet: Sheet, typed: Typed) -> dict[str, Any]:
    shown = presenter.standing(sheet)
    return {"sheet": shown, "pad": shown.pad, "entry": presenter.entry(sheet, typed)}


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
            scorepad.put_back(sheet.id, removed["line"], Hand(*removed["hand"]))
        else:
            hand = scorepad_forms.hand_in(request.POST, sheet.rules)
            scorepad.enter(sheet.id, small_number(request.POST.get("hand")), hand)
    except ValidationError as wrong:
        return page(request, "scorepad/pad.html", context | {"notice": wrong.message}, 400)
    except RefusedError as refusal:
        return refused_page(request, "scorepad/pad.html", context, refusal)
    return redirect("scorepad", sheet.id)


def _line(sheet: Sheet, number: int) -> dict[str, Any]:
    line_id, hand = sheet.line_ids[number - 1], sheet.hands[number - 1]
    token = undo.token(sheet.id, {"line": line_id, "number": number, "hand": hand})
    return {"line": line_id, "told": presenter.told(sheet, number, hand), "undo": token}


def _remove(request: Request, sheet: Sheet, line_id: int | None) -> HttpResponse:
    """Sent a second time, the form finds the hand gone, and its own copy is offered back."""
    token = request.POST.get("undo", "")
    if line_id is not None and line_id in sheet.line_ids:
        token = _line(sheet, sheet.line_ids.index(line_id) + 1)["undo"]
        scorepad.remove(sheet.id, line_id)
    return redirect(reverse("scorepad", args=[sheet.id], query={"undo": token}))


@read_or_write
def one_hand(request: Request, token: str, number: int) -> HttpResponse:
    sheet = queries.find(visitor_id(request), token)
    if request.method != "POST":
        if not sheet.has_hand(number):
            return redirect("scorepad", sheet.id)  # Back, after the last hand was removed.
        context = _pad_context(sheet, presenter.as_typed(sheet.hands[number - 1]))
        return page(request, "scorepad/hand.html", context | _line(sheet, number))
    line_id = small_number(request.POST.get("line"))
    if request.POST.get("do") == "remove":
        return _remove(request, sheet, line_id)
    try:
        if line_id is None or line_id not in sheet.line_ids:
            raise RefusedError(Why.LINE_REMOVED)
        number = sheet.line_ids.index(line_id) + 1  # One above it may have been removed.
        scorepad.correct(sheet.id, line_id, scorepad_forms.hand_in(request.POST, sheet.rules))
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
        "sheet": presenter.standing(sheet),
        "entry": presenter.entry(sheet, typed, walls=False),
        "typed": typed,
        **({} if number is None else _line(sheet, number)),
    }
    try:
        if "cards0" in typed:
            shown = scorepad_forms.laid_out(typed, sheet)
            context["spreads"] = presenter.spreads(sheet, shown, scorepad_forms.knocker_in(typed))
            hand = scorepad_forms.hand_shown(typed, sheet.rules, shown)
            context |= {"found": presenter.told(sheet, 0, hand), "fields": presenter.as_typed(hand)}
    except ValidationError as wrong:
        return page(request, "scorepad/cards.html", context | {"notice": wrong.message}, 400)
    return page(request, "scorepad/cards.html", context)


@read_or_write
def players(request: Request, token: str) -> HttpResponse:
    sheet = queries.find(visitor_id(request), token)
    kept = {"first": sheet.names[0], "second": sheet.names[1], "dealer": str(sheet.first_dealer)}
    context = {"sheet": presenter.standing(sheet), "typed": request.POST or kept}
    if request.method != "POST":
        return page(request, "scorepad/players.html", context)
    try:
        scorepad.reseat(sheet.id, pairs.names_in(request.POST), _dealer(request.POST))
    except RefusedError as refusal:
        return refused_page(request, "scorepad/players.html", context, refusal)
    return redirect("scorepad", sheet.id)


@read_or_write
def delete(request: Request, token: str) -> HttpResponse:
    if request.method == "POST" and request.visitor:
        scorepad.delete(request.visitor, token)
        return redirect("scorepads")
    sheet = queries.find(visitor_id(request), token)
    return page(request, "scorepad/delete.html", {"sheet": presenter.standing(sheet)})
