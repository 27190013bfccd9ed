"""Starting a match against the computer."""

from engine.players import LEVELS
from play.presenters.computer import dress
from play.queries.seats import computer_series, find, open_computer_match
from play.services import computer, moves, visitors
from play.storage.sitting import Sitting
from play.views.forms import valid_setup
from play.views.request import visitor_id
from play.views.taps import QuestionError, TableKind, Tap
from play.views.visitors import admit_to_play


def start(tap: Tap) -> Sitting:
    request, form = tap.request, valid_setup(tap.request.POST)
    table_id = request.POST.get("match", "")
    abandons = open_computer_match(visitor_id(request), table_id)
    if abandons not in (None, request.POST.get("abandon")):
        # The question shows the choices again, and must not lose them.
        visitors.prefer(tap.visitor, **form.cleaned_data)
        raise QuestionError("setup")
    visitor = admit_to_play(request, tap.id)
    visitors.prefer(visitor, **form.cleaned_data)
    old = find(visitor.pk, abandons).match if abandons else None
    level, rules = form.cleaned_data["level"], form.chosen_rules()
    series = computer_series(visitor.pk, table_id)
    return computer.start(visitor.pk, level, rules, tap.new_match_id, series, old)


def _level(name: str) -> str:
    if name not in LEVELS:
        raise ValueError(name)
    return name


def _again(tap: Tap, sitting: Sitting) -> Sitting:
    moves.require_end(sitting)
    level = tap.read(_level, tap.argument or sitting.other.level)
    visitors.prefer(admit_to_play(tap.request), level=level)
    return computer.again(sitting, level)


TABLE = TableKind(dress, {"again": _again})
