"""Play someone: the queue's page, and the taps of a stranger's table."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from play.presenters import live as live_presenter
from play.presenters import strangers as presenter
from play.presenters.parts import Table
from play.queries import strangers as queries
from play.queries.seats import MissingError, open_computer_match
from play.services import friends, pairing, ratings, strangers
from play.services.refusals import RefusedError, StaleError
from play.storage.sitting import Sitting
from play.views import live
from play.views.request import Request, visitor_id
from play.views.shell import page, refused_page
from play.views.taps import LeaveTableError, TableKind, Tap
from play.views.visitors import admit_to_play

PAGE = "strangers/page.html"


def rating_of(request: Request) -> presenter.Rating | None:
    return presenter.rating(queries.rating_history(visitor_id(request)), ratings.START)


@require_http_methods(["GET", "HEAD", "POST"])
def someone(request: Request) -> HttpResponse:
    _require_pairing()
    if request.method == "POST":
        try:
            _join(request)
        except RefusedError as refusal:
            return refused_page(request, PAGE, _about(request), refusal)
        return redirect("someone")
    if match_id := queries.rated_match(visitor_id(request)):
        return redirect("table", match_id)
    return page(request, PAGE, _about(request))


def _about(request: Request) -> dict[str, object]:
    me = visitor_id(request)
    playing = open_computer_match(me)
    return {
        "on_queue_page": True,
        "anyone_waiting": queries.anyone_waiting(but=me),
        "computer_table": reverse("table", args=[playing]) if playing else reverse("new"),
        "rating": rating_of(request),
        "alias": strangers.alias(me) if me else "",
        "blocks": queries.blocks_made(me),
    }


def _require_pairing() -> None:
    if not settings.PAIRING:
        raise MissingError


def _join(request: Request, press: str = "") -> None:
    already = request.visitor if queries.seek_of(visitor_id(request)) else None
    pairing.join(already or admit_to_play(request, press or "someone"))


def join(tap: Tap) -> Sitting:
    _require_pairing()
    _join(tap.request, tap.id)
    raise LeaveTableError(reverse("someone"))


@require_POST
def answer(request: Request) -> HttpResponse:
    """A page in the queue says `yes` or `stop`, or only looks. It is told how things now stand."""
    _require_pairing()
    me, said = visitor_id(request), request.POST.get("answer")
    with suppress(StaleError):
        if me and said == "stop":
            pairing.leave(me)
        elif me:
            pairing.note_open_page(me)
            if said == "yes":
                pairing.say_yes(me)
    if not request.htmx:
        return redirect("someone")
    seek = queries.seek_of(me)
    if seek is None and (match_id := queries.rated_match(me)):
        return HttpResponseClientRedirect(reverse("table", args=[match_id]))
    context = {
        "place": presenter.place(seek),
        "on_queue_page": "here" in request.POST,
        "lapsed": seek is None and said != "stop",
        "anyone_waiting": seek is None and queries.anyone_waiting(but=me),
    }
    return render(request, "strangers/place.html", context)


@require_POST
def forget_blocks(request: Request) -> HttpResponse:
    if request.visitor:
        strangers.forget_blocks(request.visitor)
    return redirect("someone")


def _resign(tap: Tap, sitting: Sitting) -> Sitting:
    live.confirm_resignation(tap, sitting)
    return strangers.resign(sitting)


def _rematch(tap: Tap, sitting: Sitting) -> Sitting:
    _require_pairing()
    live.admit_to_rematch(tap, sitting)
    with pairing.locked_queue():
        strangers.require_both_free(sitting)
        after = friends.ask_for_rematch(sitting)
        if after.match.pk != sitting.match.pk:
            pairing.leave(after.seat.visitor_id, after.other.visitor_id)
    return after


def _dress(shown: Table, sitting: Sitting) -> None:
    seat = sitting.seat
    blocked = queries.has_blocked(seat, sitting.other)
    may_rematch = settings.PAIRING and sitting.other_is_connected and not blocked
    live_presenter.dress(shown, sitting, may_rematch)
    presenter.dress(shown, blocked)
    if sitting.at_the_end:
        matches = len(queries.rating_history(seat.visitor_id))
        presenter.dress_ending(shown, queries.standing_after(seat), matches, settings.PAIRING)
        live_presenter.offer_a_way_on(shown)


TABLE = TableKind(
    _dress,
    {
        **live.TAPS,
        "resign": _resign,
        "rematch": _rematch,
        "block": lambda tap, sitting: strangers.block(sitting),
        "unblock": lambda tap, sitting: strangers.unblock(sitting),
    },
)
