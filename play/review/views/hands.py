"""The review of a finished hand, and the report on a whole match."""

from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.models import Appraisal
from play.review.forms import PlaceForm
from play.review.presenters.habits import habits
from play.review.presenters.hand import Place, of_match, review
from play.review.presenters.report import MOST_HANDS, marked_seats, report
from play.review.queries import progress, shares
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
    return Place(address, asked["step"], asked["hide"])


def own_place(request: Request, seated: SeatedMatch) -> Place:
    return place_in(request, reverse("review", args=[seated.match.pk, seated.dealt.number]))


def review_page(request: Request, template: str, context: dict[str, Any]) -> HttpResponse:
    return page(request, "review/replay.html" if request.htmx else template, context)


def _own(request: Request, seated: SeatedMatch) -> dict[str, Any]:
    hand = PlayedHand.of(seated.match, seated.dealt, seated.seat.index)
    token = shares.token_of(seated)
    link = public_address(request, reverse("shared", args=[token])) if token else ""
    them, against_expert = players.opponent(seated.other), seated.other.level == "expert"
    return {
        "review": review(hand, them, own_place(request, seated), against_expert),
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
    seats = marked_seats(seated)
    context: dict[str, Any] = {"match_id": seated.match.pk}
    done = appraisals.appraise_more(deals, seats)
    if waiting := sum(any((deal.pk, seat) not in done for seat in seats) for deal in deals):
        return page(request, "review/report.html", {**context, "waiting": waiting})
    unaided = [done[deal.pk, seated.seat.index] for deal in deals if not deal.hinted]
    examples = progress.costliest_habits(unaided)
    recent = _recent_play(request) if examples else []
    shown = report(seated, deals, done, habits(examples, recent))
    context |= {"report": shown, "trends_to_come": recent is None}
    return page(request, "review/report.html", context)


def _recent_play(request: Request) -> list[Appraisal] | None:
    """None until the coach has gone through it, which the report does not wait for."""
    assert request.visitor is not None
    recent = progress.recent(request.visitor)
    if recent.waiting and request.htmx:
        appraisals.appraise(appraisals.first_of(recent.waiting))
        recent = progress.recent(request.visitor)
    return None if recent.waiting else recent.unaided
