"""The front door, and starting a match against the computer."""

from engine.players import LEVELS
from play.computer import KIND, services
from play.computer.forms import AbandonForm, valid_setup
from play.computer.presenters import customise_table, setup
from play.computer.queries import computer_series, open_computer_match
from play.house.views import chooser
from play.models import Visitor
from play.models.kinds import Traits
from play.site.presenters.parts import Waiting
from play.site.registry import Context, installed
from play.site.services import visitors
from play.site.views.request import Request, preferences, visitor_id
from play.site.views.visitors import admit_to_play
from play.table.queries.seats import find
from play.table.services import moves
from play.table.storage.seated import SeatedMatch
from play.table.views.kinds import TableKind
from play.table.views.taps import QuestionError, Tap


def door_context(request: Request, seated: SeatedMatch | None, at_the_door: bool) -> Context:
    if not at_the_door:
        return {}
    beneath = seated.match.pk if seated else ""
    abandons = open_computer_match(visitor_id(request), beneath)
    return {
        "setup": setup(preferences(request), chooser(request), abandons),
        "waiting": _waiting(request.visitor, beneath) if request.visitor else [],
    }


def _waiting(visitor: Visitor, beneath: str) -> list[Waiting]:
    return [line for feature in installed() if (line := feature.waiting(visitor, beneath))]


def start(tap: Tap) -> SeatedMatch:
    request, form = tap.request, valid_setup(tap.request.POST)
    abandons = open_computer_match(visitor_id(request), tap.match_id)
    if abandons not in (None, AbandonForm(request.POST).values()["abandon"]):
        # The question shows the choices again, and must not lose them.
        visitors.prefer(tap.visitor, **form.cleaned_data)
        raise QuestionError("setup")
    visitor = admit_to_play(request, tap.id)
    visitors.prefer(visitor, **form.cleaned_data)
    old = find(visitor.pk, abandons).match if abandons else None
    level, rules = form.cleaned_data["level"], form.chosen_rules()
    series = computer_series(visitor.pk, tap.match_id)
    return services.start(visitor.pk, level, rules, tap.new_match_id, series, old)


def _level(name: str) -> str:
    if name not in LEVELS:
        raise ValueError(name)
    return name


def _again(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    moves.require_end(seated)
    level = tap.read(_level, tap.argument or seated.other.level)
    visitors.prefer(admit_to_play(tap.request), level=level)
    return services.again(seated, level)


TABLE = TableKind(
    KIND,
    Traits(hints=True, counted=True, in_earnest=True, listed=True),
    customise_table,
    {"again": _again},
)
