"""Starting a match against the computer."""

from play.presenters.computer import dress
from play.queries.seats import find, open_computer_match
from play.services import computer, visitors
from play.storage.sitting import Sitting
from play.views.forms import valid_setup
from play.views.request import visitor_id
from play.views.taps import QuestionError, TableKind, Tap
from play.views.visitors import admit_to_play


def start(tap: Tap) -> Sitting:
    request, form = tap.request, valid_setup(tap.request.POST)
    abandons = open_computer_match(visitor_id(request))
    if abandons not in (None, request.POST.get("abandon")):
        # The question shows the choices again, and must not lose them.
        visitors.prefer(tap.visitor, **form.cleaned_data)
        raise QuestionError("setup")
    visitor = admit_to_play(request, tap.id)
    visitors.prefer(visitor, **form.cleaned_data)
    old = find(visitor.pk, abandons).match if abandons else None
    level, rules = form.cleaned_data["level"], form.chosen_rules()
    return computer.start(visitor.pk, level, rules, tap.new_match_id, old)


def _again(tap: Tap, sitting: Sitting) -> Sitting:
    computer.require_end(sitting)
    admit_to_play(tap.request)
    return computer.again(sitting)


TABLE = TableKind(dress, {"again": _again})
