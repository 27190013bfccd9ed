"""The daily deal's pages: a day with its calendar, and Expert's play of a hand."""

from datetime import date, datetime, timedelta
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from play.models import DailyTry
from play.presenters import calendar
from play.presenters import daily as presenters
from play.presenters.parts import Table
from play.queries import daily as queries
from play.queries.exports import finished_deals
from play.queries.seats import MissingError, find, find_finished_deal
from play.services import daily
from play.services.refusals import RefusedError
from play.storage.sitting import Sitting
from play.views.lanes import slow
from play.views.request import Request, visitor_id
from play.views.reviews import place_in
from play.views.shell import page, public_address, refused_page
from play.views.taps import TableKind
from play.views.visitors import admit_by_form


class DayConverter:
    regex = "[12][0-9]{3}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date) -> str:
        return str(day)


@slow
@require_http_methods(["GET", "HEAD", "POST"])
def day_page(request: Request, day: date | None = None) -> HttpResponse:
    day = day or queries.today()
    tried = queries.try_on(visitor_id(request), day)
    if request.method != "POST":
        status = 200 if tried or queries.is_open(day) else 404
        return page(request, "daily/page.html", _shown(request, day, tried), status)
    if tried:
        return redirect("table", tried.match_id)
    try:
        daily.require_open(day)
        return redirect("table", daily.start(admit_by_form(request).pk, day))
    except RefusedError as refusal:
        return refused_page(request, "daily/page.html", _shown(request, day, None), refusal)


def _shown(request: Request, day: date, tried: DailyTry | None) -> dict[str, Any]:
    today, visitor = queries.today(), visitor_id(request)
    shown = {
        "day": day,
        "today": today,
        "open": queries.is_open(day),
        "days_back": queries.DAYS_BACK,
        "late": tried.late if tried else day < today,
        "run": queries.run_of_days(visitor),
        "unfinished": queries.unfinished_days(visitor, but=day),
        "month": _month(request, day),
    }
    if tried is None:
        return shown
    sitting = find(visitor, tried.match_id)
    costs = presenters.costs(sitting, finished_deals(sitting.match))
    shown["card"] = presenters.card(tried.day, tried.match, costs)
    if tried.match.ended:
        address = public_address(request, reverse("daily-day", args=[day]))
        shown["result"] = presenters.result(tried, sum(costs), queries.scores(day), address)
    return shown


def _month(request: Request, day: date) -> calendar.Month:
    """The month asked for, or else the day's. One outside the calendar gives the nearest."""
    today, visitor = queries.today(), visitor_id(request)
    try:
        wanted = datetime.strptime(request.GET.get("month", ""), "%Y-%m").date()
    except ValueError:
        wanted = day
    oldest = queries.first_day(visitor)
    first = min(max(wanted, oldest), today).replace(day=1)
    tries = queries.tries_between(visitor, first, first + timedelta(30))
    return calendar.month(first, tries, (today - timedelta(queries.DAYS_BACK), today), oldest)


@slow
@require_safe
def experts_play(request: Request, day: date, number: int) -> HttpResponse:
    if (tried := queries.try_on(visitor_id(request), day)) is None:
        raise MissingError
    finished = find_finished_deal(visitor_id(request), tried.match_id, number)
    shown = presenters.experts_play(finished, tried.day, place_in(request, request.path))
    context = {"day": day, "match_id": tried.match_id, "number": number, "review": shown}
    return page(request, f"daily/{'replay' if request.htmx else 'expert'}.html", context)


def _dress(shown: Table, sitting: Sitting) -> None:
    presenters.dress(shown, sitting, queries.try_at(sitting.match).day)


TABLE = TableKind(_dress, {"next": lambda tap, sitting: daily.next_hand(sitting, tap.read(int))})
