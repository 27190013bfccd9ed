"""Play someone: the queue's page, and the taps of a stranger's table."""

from collections.abc import Iterable
from contextlib import suppress

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from play.computer.queries import open_computer_match
from play.models import Visitor
from play.models.kinds import Traits
from play.site.forms import FlagField, LenientForm, one_of
from play.site.refusals import MissingError, RefusedError, StaleError
from play.site.registry import Context
from play.site.services import ratings
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_to_play
from play.strangers import KIND, presenters, queries
from play.strangers import wording as words
from play.strangers.services import matches, pairing, standings
from play.table.presenters import live as live_presenters
from play.table.presenters.parts import Table
from play.table.queries import elsewhere
from play.table.services import rematches
from play.table.storage.seated import SeatedMatch
from play.table.views import live
from play.table.views.kinds import TableKind
from play.table.views.taps import LeaveTableError, Tap

PAGE = "strangers/page.html"


class AnswerForm(LenientForm):
    answer = one_of(("yes", "stop"))
    here = FlagField()
    """Whether it is the queue's own page that answers."""


def page_context(request: Request, table_in_view: str) -> Context:
    seek = queries.seek_of(visitor_id(request)) if settings.PAIRING else None
    return {"pairing": settings.PAIRING, "place": presenters.place(seek)}


def door_context(request: Request, seated: SeatedMatch | None, at_the_door: bool) -> Context:
    if not at_the_door:
        return {}
    waiting = queries.anyone_waiting(but=visitor_id(request))
    return {"pairing": settings.PAIRING, "anyone_waiting": waiting}


def erasure_warnings(visitor: Visitor) -> Iterable[str]:
    playing, seek = elsewhere.rated_match(visitor.pk), queries.seek_of(visitor.pk)
    return words.warnings(playing=bool(playing), waiting=bool(seek))


def merge_warnings(kept: Visitor, gone: Visitor) -> Iterable[str]:
    two_ratings = bool(queries.skill_of(kept.pk) and queries.skill_of(gone.pk))
    return words.warnings(waiting=bool(queries.seek_of(gone.pk)), two_ratings=two_ratings)


def rating_of(request: Request) -> presenters.Rating | None:
    return presenters.rating(queries.rating_history(visitor_id(request)), ratings.START)


@require_http_methods(["GET", "HEAD", "POST"])
def someone(request: Request) -> HttpResponse:
    _require_pairing()
    if request.method == "POST":
        try:
            _join(request)
        except RefusedError as refusal:
            return refused_page(request, PAGE, _about(request), refusal)
        return redirect("someone")
    if match_id := elsewhere.rated_match(visitor_id(request)):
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
        "alias": matches.alias(me) if me else "",
        "blocks": queries.blocks_made(me),
    }


def _require_pairing() -> None:
    if not settings.PAIRING:
        raise MissingError


def _join(request: Request, press: str = "") -> None:
    already = request.visitor if queries.seek_of(visitor_id(request)) else None
    pairing.join(already or admit_to_play(request, press or "someone"))


def join(tap: Tap) -> SeatedMatch:
    _require_pairing()
    _join(tap.request, tap.id)
    raise LeaveTableError(reverse("someone"))


@require_POST
def answer(request: Request) -> HttpResponse:
    """A page in the queue says `yes` or `stop`, or only looks. It is told how things now stand."""
    _require_pairing()
    posted = AnswerForm(request.POST).values()
    me, said = visitor_id(request), posted["answer"]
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
    if seek is None and (match_id := elsewhere.rated_match(me)):
        return HttpResponseClientRedirect(reverse("table", args=[match_id]))
    context = {
        "place": presenters.place(seek),
        "on_queue_page": posted["here"],
        "lapsed": seek is None and said != "stop",
        "anyone_waiting": seek is None and queries.anyone_waiting(but=me),
    }
    return render(request, "strangers/place.html", context)


@require_POST
def forget_blocks(request: Request) -> HttpResponse:
    if request.visitor:
        matches.forget_blocks(request.visitor)
    return redirect("someone")


def _resign(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    live.confirm_resignation(tap, seated)
    return matches.resign(seated)


def _rematch(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    _require_pairing()
    live.admit_to_rematch(tap, seated)
    with pairing.locked_queue():
        matches.require_both_free(seated)
        after = rematches.ask_for_rematch(seated)
        if after.match.pk != seated.match.pk:
            pairing.leave(after.seat.visitor_id, after.other.visitor_id)
    return after


def _customise_table(shown: Table, seated: SeatedMatch) -> None:
    seat = seated.seat
    blocked = queries.has_blocked(seat, seated.other)
    may_rematch = settings.PAIRING and seated.other_is_connected and not blocked
    live_presenters.customise_table(shown, seated, may_rematch)
    presenters.customise_table(shown, blocked)
    if seated.at_the_end:
        played = len(queries.rating_history(seat.visitor_id))
        presenters.customise_ending(shown, queries.standing_after(seat), played, settings.PAIRING)
        live_presenters.offer_a_way_on(shown)


TABLE = TableKind(
    KIND,
    Traits(
        live=True,
        counted=True,
        column=gettext_lazy("Strangers"),
        in_earnest=True,
        listed=True,
        rated=True,
        called_off=True,
        own_names=True,
        aliases=True,
        watch_link=True,
    ),
    _customise_table,
    {
        **live.TAPS,
        "resign": _resign,
        "rematch": _rematch,
        "block": lambda tap, seated: matches.block(seated),
        "unblock": lambda tap, seated: matches.unblock(seated),
    },
    on_end=standings.record,
)
