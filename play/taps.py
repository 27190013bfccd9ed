"""What each tap on the table does. A tap is a verb and its argument: `pick 7H`, `next 3`."""

from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import ValidationError
from django.http import HttpRequest

from engine.card import card, cards
from engine.moves import parse_move
from play import stored
from play.forms import SetupForm, clean_name
from play.preferences import SORTS, prefer
from play.services import display, friends, matches, rounds, visitors
from play.services.refusals import MalformedError, RefusedError, StaleError
from play.sitting import Sitting, find, open_computer_match

T = TypeVar("T")


class QuestionError(Exception):
    """The tap is not refused, but a question comes first: `setup` or `resign`."""


def start(request: HttpRequest, verb: str) -> Sitting:
    """New game and Play a friend, which need no match to be on the table."""
    form = SetupForm(request.POST)
    if not form.is_valid():
        raise MalformedError("Choose a level and rules from those shown.")
    abandons = open_computer_match(request.session.get("visitor")) if verb == "new" else None
    if abandons not in (None, request.POST.get("abandon")):
        # The question shows the choices again, and must not lose them.
        prefer(request, **form.cleaned_data)
        raise QuestionError("setup")
    visitor = visitors.admit(request)
    prefer(request, **form.cleaned_data)
    if verb == "invite":
        return friends.invite(visitor, form.chosen_rules())
    old = find(visitor.pk, abandons).match if abandons else None
    return matches.start(visitor, form.cleaned_data["level"], form.chosen_rules(), old)


def at_table(request: HttpRequest, sitting: Sitting, tap: str) -> Sitting:
    verb, _, argument = tap.partition(" ")
    # A friend may change the version at any moment without making these taps stale.
    match verb:
        case "show":
            return sitting
        case "next":
            return rounds.next_round(sitting, _read(int, argument))
        case "sort" if argument in SORTS:
            sitting = display.reorder(sitting, ())
            prefer(request, sort=argument)
            return sitting
        case "order":
            return display.reorder(sitting, _read(cards, argument))
        case "name":
            return _rename(request, sitting)
        case "rematch":
            friends.require_rematch(sitting)
            visitors.admit(request)
            return friends.ask_for_rematch(sitting)
        case "resign" if argument == "now":
            return friends.resign(sitting)
        case "resign":
            friends.require_friend(sitting)
            raise QuestionError("resign")
        case "cancel":
            return friends.cancel(sitting)
        case "close":
            return friends.close(sitting)
        case "again":
            return _again(request, sitting)
    return _play(sitting, tap, request.POST.get("version"))


def _play(sitting: Sitting, tap: str, version: str | None) -> Sitting:
    verb, _, argument = tap.partition(" ")
    picked = _read(card, argument) if verb == "pick" else None
    move = None if picked or tap == "hint" else _read(parse_move, tap)
    if version != str(sitting.match.version):
        raise StaleError
    if picked:
        return display.pick(sitting, picked)
    if move is None:
        return display.hint(sitting)
    return sitting if display.ask_about_gin(sitting, move) else rounds.move(sitting, move)


def _read(reader: Callable[[str], T], text: str) -> T:
    try:
        return reader(text)
    except ValueError:
        raise MalformedError from None


def _rename(request: HttpRequest, sitting: Sitting) -> Sitting:
    try:
        name = clean_name(request.POST.get("name", ""))
    except ValidationError as error:
        raise MalformedError(error.messages[0]) from None
    visitors.rename(visitors.required(request), name)
    sitting.seat.name = name
    return sitting


def _again(request: HttpRequest, sitting: Sitting) -> Sitting:
    if sitting.with_friend or sitting.match.practice_of:
        raise RefusedError("Only a match against the computer can be started again from here.")
    if not sitting.match.ended:
        raise RefusedError("This match is not over yet.")
    rules = stored.rules_of(sitting.match)
    return matches.start(visitors.admit(request), sitting.other.level, rules, None)
