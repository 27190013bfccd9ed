"""The taps of any table between two people, and what pages say and ask about its clock."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from play.models import TOKEN
from play.queries.seats import find
from play.services import friends, looking, moves, phrases, timekeeping, visitors
from play.storage.sitting import Sitting
from play.views.request import Request, visitor_id
from play.views.shell import running_clock
from play.views.taps import Handler, QuestionError, Tap
from play.views.visitors import admit_to_play


class LookingForm(forms.Form):
    looking = forms.BooleanField(required=False)


class RunningClockForm(forms.Form):
    at = forms.RegexField(f"^{TOKEN}$", required=False)


@require_POST
def note_looking(request: Request, match_id: str) -> HttpResponse:
    sitting, form = find(visitor_id(request), match_id), LookingForm(request.POST)
    if form.is_valid() and form.cleaned_data["looking"]:
        looking.look(sitting)
    else:
        looking.look_away(sitting)
    return HttpResponse(status=204)


@require_safe
def clock_elsewhere(request: Request) -> HttpResponse:
    """The visitor's most urgent clock, other than that of the table which they are `at`."""
    form = RunningClockForm(request.GET)
    found = running_clock(request, but=form.cleaned_data["at"] if form.is_valid() else "")
    return render(request, "live/running-clock.html", {"running": found})


def confirm_resignation(tap: Tap, sitting: Sitting) -> None:
    if tap.argument != "now":
        moves.require_play(sitting)
        raise QuestionError("resign")


def admit_to_rematch(tap: Tap, sitting: Sitting) -> None:
    friends.require_rematch(sitting)
    admit_to_play(tap.request)


def _mute(tap: Tap, sitting: Sitting) -> Sitting:
    visitors.prefer(tap.visitor, muted=tap.verb == "mute")
    return sitting


TAPS: dict[str, Handler] = {
    "next": lambda tap, sitting: timekeeping.next_hand(sitting, tap.read(int)),
    "withdraw": lambda tap, sitting: friends.withdraw_rematch(sitting),
    "say": lambda tap, sitting: phrases.say(sitting, tap.argument),
    "mute": _mute,
    "unmute": _mute,
}
