"""The taps of any table between two people, and what pages say and ask about its clock."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from play.site.registry import Context
from play.site.services import visitors
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_to_play
from play.table.forms import ElsewhereForm, LookingForm
from play.table.presenters import live
from play.table.presenters.lists import Elsewhere, awaiting
from play.table.presenters.parts import RunningClock
from play.table.queries import elsewhere
from play.table.queries.elsewhere import most_urgent_seat
from play.table.queries.seats import find
from play.table.services import looking, moves, phrases, rematches, timekeeping
from play.table.storage.seated import SeatedMatch
from play.table.views.taps import Handler, QuestionError, Tap


@require_POST
def note_looking(request: Request, match_id: str) -> HttpResponse:
    seated = find(visitor_id(request), match_id)
    if LookingForm(request.POST).values()["looking"]:
        looking.look(seated)
    else:
        looking.look_away(seated)
    return HttpResponse(status=204)


@require_safe
def clock_elsewhere(request: Request) -> HttpResponse:
    """The visitor's most urgent clock, other than that of the table which they are `at`."""
    found = running_clock(request, but=ElsewhereForm(request.GET).values()["at"])
    return render(request, "table/live/running-clock.html", {"running": found})


def confirm_resignation(tap: Tap, seated: SeatedMatch) -> None:
    if tap.argument != "now":
        moves.require_play(seated)
        raise QuestionError("resign")


def admit_to_rematch(tap: Tap, seated: SeatedMatch) -> None:
    rematches.require_rematch(seated)
    admit_to_play(tap.request)


def _mute(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    visitors.prefer(tap.visitor, muted=tap.verb == "mute")
    return seated


TAPS: dict[str, Handler] = {
    "next": lambda tap, seated: timekeeping.next_hand(seated, tap.read(int)),
    "withdraw": lambda tap, seated: rematches.withdraw_rematch(seated),
    "say": lambda tap, seated: phrases.say(seated, tap.argument),
    "mute": _mute,
    "unmute": _mute,
}


def other_tables(request: Request, match_id: str) -> Elsewhere:
    return awaiting(elsewhere.other_live_tables(visitor_id(request), match_id))


@require_safe
def turn_elsewhere(request: Request) -> HttpResponse:
    """Whether it is the visitor's turn at a table other than the one that they are `at`."""
    found = other_tables(request, ElsewhereForm(request.GET).values()["at"])
    return render(request, "table/live/elsewhere.html", {"elsewhere": found})


def running_clock(request: Request, but: str) -> RunningClock:
    if request.device is None:
        return RunningClock()
    seat = most_urgent_seat(request.device.visitor_id, but)
    return live.running_clock(seat, request.device.has_other_devices)


def page_context(request: Request, table_in_view: str) -> Context:
    """Opening a page means looking away from every table but the one that it shows."""
    if request.visitor and not request.htmx:
        looking.leave_tables(request.visitor.pk, but=table_in_view)
    return {"running": running_clock(request, but=table_in_view)}
