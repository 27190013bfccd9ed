"""Two people at one device. Cards go only to a POST that names the turn being played."""

from contextlib import suppress
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from play.house.forms import valid_rules
from play.house.views import chooser, chooser_on
from play.models.kinds import Traits
from play.models.tokens import token_for
from play.one_device import KIND, presenters, services
from play.one_device.services import in_play
from play.site.forms import LenientForm, TokenField
from play.site.refusals import MissingError, RefusedError, StaleError
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_by_form, admit_to_play, plain_press_of, resume
from play.table.forms import TwoNamesForm
from play.table.presenters.lists import history_row
from play.table.presenters.parts import Table
from play.table.queries.seats import find
from play.table.services import moves
from play.table.storage.seated import SeatedMatch
from play.table.views.kinds import TableKind
from play.table.views.taps import Tap, asking_about_gin
from play.table.wording import third_person

FORM = "one_device/form.html"

WOULD_END_A_MATCH = gettext_lazy(
    "There is a match in play on one device. Continue it, or deal again to end it."
)


class MatchesForm(LenientForm):
    after = TokenField()
    """The match whose names and rules the form opens on."""
    ends = TokenField()
    """The match that the players were told a new one would end."""


class TurnForm(LenientForm):
    turn = forms.CharField()
    tap = forms.CharField()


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
        "typed": presenters.as_typed(before) if before else request.POST or request.GET,
        "chooser": chooser_on(request, before.rules) if before else chooser(request),
        "back": request.path,
    }


def _match_before(request: Request) -> SeatedMatch | None:
    """The match whose names and rules the players have come to change."""
    if request.method != "POST":
        with suppress(MissingError):
            return find(visitor_id(request), MatchesForm(request.GET).values()["after"])
    return None


def _start(request: Request) -> SeatedMatch:
    """However often one form arrives, it starts one match."""
    (first, second), rules = TwoNamesForm(request.POST).names(), valid_rules(request.POST)
    names = first or third_person.name("", 0), second or third_person.name("", 1)
    press = plain_press_of(request)
    match_id = token_for("matches", repr((press, names, rules)))
    resume(request, press)
    with suppress(MissingError):
        return find(visitor_id(request), match_id)
    playing = in_play(visitor_id(request))
    if playing and playing.match.pk not in (MatchesForm(request.POST).values()["ends"], match_id):
        raise RefusedError(WOULD_END_A_MATCH)
    visitor = admit_by_form(request)
    try:
        return services.start(visitor.pk, names, rules, match_id)
    except StaleError:
        with suppress(MissingError):
            return find(visitor.pk, match_id)
        raise


def _cover(request: Request, seated: SeatedMatch) -> Table | None:
    turn, posted = presenters.turn(seated), TurnForm(request.POST).values()
    if not turn or posted["turn"] == turn or posted["tap"] == f"uncover {turn}":
        return None
    return presenters.cover(seated)


def _again(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    moves.require_end(seated)
    admit_to_play(tap.request)
    return services.again(seated)


TABLE = TableKind(
    KIND,
    Traits(listed=True, passed_round=True, own_names=True),
    presenters.customise_table,
    {
        "uncover": lambda tap, seated: seated,
        "next": lambda tap, seated: services.next_hand(seated, tap.read(int)),
        "again": _again,
    },
    asking_about_gin(services.move),
    _cover,
)
