"""Sharing a finished hand by a link."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from play.presenters.review import review
from play.presenters.shares import shared_row
from play.queries import shares as queries
from play.queries.seats import find_finished_deal
from play.services import shares
from play.services.refusals import RefusedError
from play.views.errors import plain_page
from play.views.forms import small_number
from play.views.lanes import slow
from play.views.request import Request, visitor_id
from play.views.reviews import own_place, place_in, refused_review, review_page
from play.views.shell import page, rows_of
from play.wording import review as words


@slow
@require_POST
def share(request: Request, match_id: str, number: int) -> HttpResponse:
    """With `withdraw`, the hand's link stops working."""
    sitting = find_finished_deal(visitor_id(request), match_id, number)
    try:
        if "withdraw" in request.POST:
            shares.withdraw(sitting)
        else:
            shares.share(sitting)
    except RefusedError as refusal:
        return refused_review(request, sitting, refusal)
    if request.POST.get("page"):
        return redirect(reverse("shares", query={"page": small_number(request.POST["page"]) or 1}))
    return redirect(f"{own_place(request, sitting).url}#sharing")


@slow
@require_safe
def shared_hand(request: Request, token: str) -> HttpResponse:
    if (hand := queries.shared_hand(token)) is None:
        return plain_page(*words.not_shared(), 404)
    context = {"review": review(hand, words.opponent(), place_in(request, request.path))}
    return review_page(request, "shares/hand.html", context)


@require_safe
def listed(request: Request) -> HttpResponse:
    found = queries.shares(visitor_id(request), request.GET.get("page"))
    context = {"most": shares.MOST_SHARES, "page": (found.newer or 0) + 1}
    return page(request, "shares/list.html", rows_of(found, shared_row) | context)
