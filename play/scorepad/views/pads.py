"""Starting, listing, renaming and deleting pads."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from engine.seating import PARTNERS_TARGET
from play.house.views import chooser
from play.scorepad import queries
from play.scorepad.forms import pads as forms
from play.scorepad.presenters import entry, pad
from play.scorepad.services import lines, pads
from play.scorepad.views.lines import pad_context
from play.site.refusals import RefusedError
from play.site.views.page import page, page_number, refused_page, rows_of
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_to_save, plain_press_of


@require_http_methods(["GET", "HEAD", "POST"])
def listing(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "scorepad/list.html", _listing(request))
    try:
        return redirect("scorepad", _start(request))
    except RefusedError as refusal:
        return refused_page(request, "scorepad/list.html", _listing(request), refusal)


def _listing(request: Request) -> dict[str, Any]:
    found = queries.listed(visitor_id(request), page_number(request))
    last = forms.players_kept(found.items[0].names) if found.items else {}
    return rows_of(found, pad.row) | {
        "most": pads.MOST_PADS,
        "most_hands": lines.MOST_HANDS,
        "partners_target": PARTNERS_TARGET,
        "chooser": chooser(request),
        "back": request.path,
        "typed": last | forms.players_typed(request.POST or request.GET),
    }


def _start(request: Request) -> str:
    seats = forms.SeatingForm(request.POST)
    seating = seats.chosen()
    names = forms.NamesForm(request.POST, seating).names()
    rules, dealer = forms.rules_for(seating, request.POST), seats.first_dealer(seating)
    return pads.start(admit_to_save(request), names, rules, dealer, plain_press_of(request))


@require_POST
def again(request: Request, token: str) -> HttpResponse:
    last = queries.find(visitor_id(request), token)
    try:
        pad_id = pads.play_again(admit_to_save(request), last.id, plain_press_of(request))
    except RefusedError as refusal:
        return refused_page(request, "scorepad/pad.html", pad_context(request, last, {}), refusal)
    return redirect(reverse("scorepad", args=[pad_id], query=entry.as_last_time(last)))


@require_http_methods(["GET", "HEAD", "POST"])
def players(request: Request, token: str) -> HttpResponse:
    sheet = queries.find(visitor_id(request), token)
    kept = forms.players_kept(sheet.names, sheet.first_dealer)
    context = {
        "sheet": pad.heading(sheet),
        "seating": sheet.seating.value,
        "in_series": bool(sheet.series),
        "typed": kept | forms.players_typed(request.POST),
    }
    if request.method != "POST":
        return page(request, "scorepad/players.html", context)
    try:
        names = forms.NamesForm(request.POST, sheet.seating).names()
    except RefusedError as refusal:
        return refused_page(request, "scorepad/players.html", context, refusal)
    pads.reseat(sheet.id, names, forms.SeatingForm(request.POST).first_dealer(sheet.seating))
    return redirect("scorepad", sheet.id)


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: Request, token: str) -> HttpResponse:
    if request.method == "POST" and request.visitor:
        pads.delete(request.visitor, token)
        return redirect("scorepads")
    sheet = queries.find(visitor_id(request), token)
    context = {"sheet": pad.heading(sheet), "in_series": bool(sheet.series)}
    return page(request, "scorepad/delete.html", context)
