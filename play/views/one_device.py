"""Two people at one device. Cards go only to a POST that names the turn being played."""

import re
from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from play.models.tokens import TOKEN, token_for
from play.presenters import one_device as presenter
from play.presenters.lists import history_row
from play.presenters.parts import Table
from play.queries.one_device import in_play
from play.queries.seats import MissingError, find
from play.services import moves, one_device
from play.services.refusals import RefusedError, StaleError, Why
from play.storage.sitting import Sitting
from play.views import house, pairs
from play.views.forms import valid_rules
from play.views.request import Request, visitor_id
from play.views.shell import page, refused_page
from play.views.taps import TableKind, Tap, asking_about_gin
from play.views.visitors import admit_by_form, admit_to_play, resume
from play.wording import onlookers

FORM = "one_device/form.html"


@require_http_methods(["GET", "HEAD", "POST"])
def sit_down(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, FORM, _form(request))
    try:
        return redirect("table", _start(request).match.pk)
    except RefusedError as refusal:
        return refused_page(request, FORM, _form(request), refusal)


def _form(request: Request) -> dict[str, Any]:
    playing, before = in_play(visitor_id(request)), _match_before(request)
    return {
        "playing": playing and history_row(playing),
        "typed": presenter.as_typed(before) if before else request.POST or request.GET,
        "chooser": house.chooser_on(request, before.rules) if before else house.chooser(request),
        "back": request.path,
    }


def _match_before(request: Request) -> Sitting | None:
    """The match whose names and rules the players have come to change."""
    if request.method != "POST" and re.fullmatch(TOKEN, request.GET.get("after", "")):
        with suppress(MissingError):
            return find(visitor_id(request), request.GET["after"])
    return None


def _start(request: Request) -> Sitting:
    """However often one form arrives, it starts one match."""
    (first, second), rules = pairs.names_in(request.POST), valid_rules(request.POST)
    names = first or onlookers.name("", 0), second or onlookers.name("", 1)
    press = request.POST.get("csrfmiddlewaretoken", "")
    match_id = token_for("matches", repr((press, names, rules)))
    resume(request, press)
    with suppress(MissingError):
        return find(visitor_id(request), match_id)
    playing = in_play(visitor_id(request))
    if playing and playing.match.pk not in (request.POST.get("ends"), match_id):
        raise RefusedError(Why.WOULD_END_A_MATCH)
    visitor = admit_by_form(request)
    try:
        return one_device.start(visitor.pk, names, rules, match_id)
    except StaleError:
        with suppress(MissingError):
            return find(visitor.pk, match_id)
        raise


def _cover(request: Request, sitting: Sitting) -> Table | None:
    turn, posted = presenter.turn(sitting), request.POST
    if not turn or posted.get("turn") == turn or posted.get("tap") == f"uncover {turn}":
        return None
    return presenter.cover(sitting)


def _again(tap: Tap, sitting: Sitting) -> Sitting:
    moves.require_end(sitting)
    admit_to_play(tap.request)
    return one_device.again(sitting)


TABLE = TableKind(
    presenter.dress,
    {
        "uncover": lambda tap, sitting: sitting,
        "next": lambda tap, sitting: one_device.next_hand(sitting, tap.read(int)),
        "again": _again,
    },
    asking_about_gin(one_device.move),
    _cover,
)
