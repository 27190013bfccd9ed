"""The review of a finished hand, and the report on a whole match."""

from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.presenters.report import MOST_HANDS, report
from play.presenters.review import Place, of_match, review
from play.queries import shares
from play.queries.exports import last_finished_deals
from play.queries.seats import find_finished_deal, find_listed
from play.services import appraisals
from play.services.refusals import RefusedError
from play.storage.played import PlayedHand
from play.storage.sitting import Sitting
from play.views.forms import small_number
from play.views.lanes import slow
from play.views.request import Request, visitor_id
from play.views.shell import page, public_address, refused_page
from play.wording import players


def place_in(request: Request, address: str) -> Place:
    """The step and the hiding that are asked for, in the review at this address."""
    asked = request.GET
    return Place(address, small_number(asked.get("step")) or 0, bool(asked.get("hide")))


def own_place(request: Request, sitting: Sitting) -> Place:
    return place_in(request, reverse("review", args=[sitting.match.pk, sitting.dealt.number]))


def review_page(request: Request, template: str, context: dict[str, Any]) -> HttpResponse:
    return page(request, "history/replay.html" if request.htmx else template, context)


def _own(request: Request, sitting: Sitting) -> dict[str, Any]:
    hand = PlayedHand.of(sitting.match, sitting.dealt, sitting.seat.index)
    token = shares.token_of(sitting)
    link = public_address(request, reverse("shared", args=[token])) if token else ""
    return {
        "review": review(hand, players.opponent(sitting.other), own_place(request, sitting)),
        "own": of_match(sitting, link),
    }


def refused_review(request: Request, sitting: Sitting, refusal: RefusedError) -> HttpResponse:
    return refused_page(request, "history/review.html", _own(request, sitting), refusal)


@slow
@require_safe
def hand_review(request: Request, match_id: str, number: int) -> HttpResponse:
    sitting = find_finished_deal(visitor_id(request), match_id, number)
    return review_page(request, "history/review.html", _own(request, sitting))


@slow
@require_safe
def match_report(request: Request, match_id: str) -> HttpResponse:
    sitting = find_listed(visitor_id(request), match_id)
    deals = last_finished_deals(sitting.match, MOST_HANDS)
    done = appraisals.appraise_both_sides(deals)
    context: dict[str, Any] = {"match_id": sitting.match.pk}
    if waiting := sum((deal.pk, 0) not in done or (deal.pk, 1) not in done for deal in deals):
        context["waiting"] = waiting
    else:
        context["report"] = report(sitting, deals, done)
    return page(request, "history/report.html", context)
