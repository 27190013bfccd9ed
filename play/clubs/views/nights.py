"""A club's own page, which shows the night that is on; a past night; and the big screen."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from play.clubs import DUPLICATE_HANDS
from play.clubs.forms import RoundForm, TickForm
from play.clubs.presenters import people
from play.clubs.presenters.night import shown_night
from play.clubs.queries import access, sheets
from play.clubs.services import nights, rounds
from play.clubs.views.clubs import invitation, rules_context
from play.clubs.views.common import (
    asks_for_news,
    attempt,
    club_page,
    deleted_by,
    is_up_to_date,
    read_or_write,
    subject,
)
from play.clubs.views.members import add_names
from play.models import Member, Night
from play.site.refusals import RefusedError
from play.site.services import limits
from play.site.views.decorators import slow
from play.site.views.request import Request, address, visitor_id

ROWS_A_COLUMN = 16
"""Of the standings on the big screen."""


def _stamp(me: Member, night: Night | None) -> str:
    return f"{me.club.version}.{night.version if night else ''}"


def _night_context(me: Member, night: Night | None) -> dict[str, Any]:
    """The club and the night were read first, so the stamp is never newer than the rest."""
    return {
        "me": me,
        "club": me.club,
        "stamp": _stamp(me, night),
        "night": night and shown_night(sheets.night_sheet(night), me),
        "hands": DUPLICATE_HANDS,
    }


def _show_home(request: Request, club_id: str, refusal: RefusedError | None = None) -> HttpResponse:
    me = access.me_in(visitor_id(request), club_id)
    night = sheets.latest_night(club_id)
    if is_up_to_date(request, _stamp(me, night)):
        return HttpResponse(status=204)
    context = _night_context(me, night) | rules_context(me.club)
    if night is None:
        context["roster"] = people.roster(sheets.members_of(club_id), me)
    if request.htmx:
        return render(request, "clubs/live.html", context | {"refusal": refusal})
    return club_page(
        request, me, "home", context | {"invitation": invitation(request, me)}, refusal
    )


def _after(request: Request, club_id: str, refusal: RefusedError | None) -> HttpResponse:
    if refusal or request.htmx:
        return _show_home(request, club_id, refusal)
    return redirect("club", club_id)


@asks_for_news
@read_or_write
def home(request: Request, token: str) -> HttpResponse:
    if request.method == "POST":
        me = access.me_in(visitor_id(request), token)
        actions = {"start": lambda: nights.start(me), "add": lambda: add_names(request, me)}
        return _after(request, token, attempt(request, actions))
    return _show_home(request, token)


@asks_for_news
@read_or_write
@deleted_by("end")
def one_night(request: Request, token: str) -> HttpResponse:
    me, night = access.night(visitor_id(request), token)
    if request.method != "POST":
        return club_page(request, me, "night", _night_context(me, night))
    actions = {
        "tick": lambda: _tick(request, me, night),
        "everyone": lambda: nights.tick_everyone(me, night),
        "take back": lambda: rounds.take_back(me, night, subject(request)),
        "end": lambda: nights.end(me, night),
    }
    return _after(request, me.club_id, attempt(request, actions))


def _tick(request: Request, me: Member, night: Night) -> None:
    who = TickForm(request.POST).values()
    nights.tick(me, night, who["arrives"] or who["leaves"], here=bool(who["arrives"]))


@slow
@require_POST
def pair(request: Request, token: str) -> HttpResponse:
    me, night = access.night(visitor_id(request), token)

    def next_round() -> None:
        chosen = RoundForm(request.POST).values()
        limits.spend_start(me.visitor_id or "", address(request))
        rounds.next_round(me, night, **chosen)

    actions = {"round": next_round, "latecomers": lambda: rounds.seat_latecomers(me, night)}
    return _after(request, me.club_id, attempt(request, actions))


@asks_for_news
@require_safe
def screen(request: Request, token: str) -> HttpResponse:
    """It follows the club from night to night, so that it can be left on."""
    me, night = access.me_in(visitor_id(request), token), sheets.latest_night(token)
    if is_up_to_date(request, _stamp(me, night)):
        return HttpResponse(status=204)
    context = _night_context(me, night)
    rows = context["night"].standings if night else []
    columns = [rows[at : at + ROWS_A_COLUMN] for at in range(0, len(rows), ROWS_A_COLUMN)]
    context["columns"] = columns
    if request.htmx:
        return render(request, "clubs/screen-live.html", context)
    return club_page(request, me, "screen", context)
