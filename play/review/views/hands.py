"""The review of a finished hand, and the report on a whole match."""

from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.review import queries
from play.review.forms import PlaceForm
from play.review.presenters.hand import Place, of_match, review
from play.review.presenters.report import MOST_HANDS, report
from play.review.services import appraisals
from play.review.storage import PlayedHand
from play.site.refusals import RefusedError
from play.site.views.addresses import public_address
from play.site.views.decorators import slow
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id
from play.table.queries.seats import find_finished_deal, find_listed, last_finished_deals
from play.table.storage.seated import SeatedMatch
from play.table.wording import players


def place_in(request: Request, address: str) -> Place:
    """The step and the hiding that are asked for, in the review at this address."""
    asked = PlaceForm(request.GET).values()
    return Place(address, asked["step"] or 0, asked["hide"])


def own_place(request: Request, seated: SeatedMatch) -> Place:
    return place_in(request, reverse("review", args=[seated.match.pk, seated.dealt.number]))


def review_page(request: Request, template: str, context: dict[str, Any]) -> HttpResponse:
    return page(request, "review/replay.html" if request.htmx else template, context)


def _own(request: Request, seated: SeatedMatch) -> dict[str, Any]:
    hand = PlayedHand.of(seated.match, seated.dealt, seated.seat.index)
    token = queries.token_of(seated)
    link = public_address(request, reverse("shared", args=[token])) if token else ""
    return {
        "review": review(hand, players.opponent(seated.other), own_place(request, seated)),
        "own": of_match(seated, link),
    }


def refused_review(request: Request, seated: SeatedMatch, refusal: RefusedError) -> HttpResponse:
    return refused_page(request, "review/own-hand.html", _own(request, seated), refusal)


@slow
@require_safe
def hand_review(request: Request, match_id: str, number: int) -> HttpResponse:
    seated = find_finished_deal(visitor_id(request), match_id, number)
    return review_page(request, "review/own-hand.html", _own(request, seated))


@slow
@require_safe
def match_report(request: Request, match_id: str) -> HttpResponse:
    seated = find_listed(visitor_id(request), match_id)
    deals = last_finished_deals(seated.match, MOST_HANDS)
    done = appraisals.appraise_both_sides(deals)
    context: dict[str, Any] = {"match_id": seated.match.pk}
    if waiting := sum((deal.pk, 0) not in done or (deal.pk, 1) not in done for deal in deals):
        context["waiting"] = waiting
    else:
        context["report"] = report(seated, deals, done)
    return page(request, "review/report.html", context)
