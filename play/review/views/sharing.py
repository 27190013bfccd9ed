"""Sharing a finished hand by a link."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from play.review.forms import ShareForm
from play.review.presenters.hand import review, shared_row
from play.review.queries import shares
from play.review.services import sharing
from play.review.views.hands import own_place, place_in, refused_review, review_page
from play.review.wording import hand as words
from play.site.refusals import RefusedError
from play.site.views.decorators import slow
from play.site.views.errors import plain_page
from play.site.views.page import page, page_number, rows_of
from play.site.views.request import Request, visitor_id
from play.table.queries.seats import find_finished_deal


@slow
@require_POST
def share(request: Request, match_id: str, number: int) -> HttpResponse:
    """With `withdraw`, the hand's link stops working."""
    seated = find_finished_deal(visitor_id(request), match_id, number)
    posted = ShareForm(request.POST).values()
    try:
        if posted["withdraw"]:
            sharing.withdraw(seated)
        else:
            sharing.share(seated)
    except RefusedError as refusal:
        return refused_review(request, seated, refusal)
    if posted["page"]:
        return redirect(reverse("shares", query={"page": posted["page"]}))
    return redirect(f"{own_place(request, seated).url}#sharing")


@slow
@require_safe
def shared_hand(request: Request, token: str) -> HttpResponse:
    if (hand := shares.shared_hand(token)) is None:
        return plain_page(*words.not_shared(), 404)
    context = {"review": review(hand, words.opponent(), place_in(request, request.path))}
    return review_page(request, "review/shared-hand.html", context)


@require_safe
def listed(request: Request) -> HttpResponse:
    found = shares.shares(visitor_id(request), page_number(request))
    context = {"most": sharing.MOST_SHARES, "page": (found.newer or 0) + 1}
    return page(request, "review/shared-list.html", rows_of(found, shared_row) | context)
