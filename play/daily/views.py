"""The daily deal's pages: a day with its calendar, and Expert's play of a hand."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from play.daily import HANDS_A_DAY, KIND, presenters, queries, services
from play.models import DailyTry, Visitor
from play.models.kinds import Traits
from play.review.views.hands import place_in
from play.site.forms import LenientForm
from play.site.presenters.parts import Waiting
from play.site.refusals import MissingError, RefusedError
from play.site.views.addresses import public_address
from play.site.views.decorators import slow
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_by_form
from play.table.presenters.parts import Table
from play.table.queries.seats import find, find_finished_deal, finished_deals
from play.table.storage.seated import SeatedMatch
from play.table.views.kinds import TableKind
from play.table.views.taps import asking_about_gin


class MonthForm(LenientForm):
    month = forms.DateField(input_formats=["%Y-%m"])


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
        services.require_open(day)
        return redirect("table", services.start(admit_by_form(request).pk, day))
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
        "gaps": presenters.gaps(tried),
    }
    if tried is None:
        return shown
    seated = find(visitor, tried.match_id)
    costs = presenters.costs(seated, finished_deals(seated.match))
    shown["card"] = presenters.card(tried.day, tried.match, costs)
    if tried.match.ended:
        address = public_address(request, reverse("daily-day", args=[day]))
        shown["result"] = presenters.result(tried, sum(costs), queries.scores(day), address)
    return shown


def _month(request: Request, day: date) -> presenters.Month:
    """The month asked for, or else the day's. One outside the calendar gives the nearest."""
    today, visitor = queries.today(), visitor_id(request)
    wanted = MonthForm(request.GET).values()["month"] or day
    oldest = queries.first_day(visitor)
    first = min(max(wanted, oldest), today).replace(day=1)
    tries = queries.tries_between(visitor, first, first + timedelta(30))
    return presenters.month(first, tries, (today - timedelta(queries.DAYS_BACK), today), oldest)


@slow
@require_safe
def experts_play(request: Request, day: date, number: int) -> HttpResponse:
    if (tried := queries.try_on(visitor_id(request), day)) is None:
        raise MissingError
    finished = find_finished_deal(visitor_id(request), tried.match_id, number)
    place = place_in(request, request.path)
    shown = presenters.experts_play(finished, tried.day, place._replace(step=place.step or 0))
    context = {"day": day, "match_id": tried.match_id, "number": number, "review": shown}
    return page(request, f"daily/{'replay' if request.htmx else 'expert'}.html", context)


def waiting(visitor: Visitor, table_in_view: str) -> Waiting | None:
    tried = queries.in_play(visitor.pk)
    return presenters.waiting(tried.match) if tried and tried.match_id != table_in_view else None


def _customise_table(shown: Table, seated: SeatedMatch) -> None:
    presenters.customise_table(shown, seated, queries.try_at(seated.match).day)


TABLE = TableKind(
    KIND,
    Traits(last_hand=HANDS_A_DAY, separate_hands=True, in_earnest=True),
    _customise_table,
    {"next": lambda tap, seated: services.next_hand(seated, tap.read(int))},
    asking_about_gin(services.move),
    deal=services.next_deal,
)
