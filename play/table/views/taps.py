"""What a tap is, and the taps of every table. A tap is a verb and its argument: `pick 7H`."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from engine.card import card, cards
from engine.moves import Action, Move, parse_move
from play.models import Visitor, new_token
from play.models.preferences import SORTS
from play.models.tokens import token_for
from play.site.refusals import MalformedError, MissingError, StaleError
from play.site.services import visitors
from play.site.views.request import Request
from play.table.forms import OrderForm, TapForm, ThrowForm
from play.table.presenters.answers import TOPICS
from play.table.presenters.hand import OWN_ORDER
from play.table.refusals import NOT_A_MOVE
from play.table.services import display, moves, slips
from play.table.storage.seated import SeatedMatch

T = TypeVar("T")


class Tap(NamedTuple):
    request: Request
    verb: str
    argument: str
    id: str
    """A script gives each tap one, so that it can be sent again. A plain form gives none."""
    match_id: str
    version: str
    """These two are of the table that the player saw."""

    @property
    def visitor(self) -> Visitor:
        if self.request.visitor is None:
            raise MissingError
        return self.request.visitor

    @property
    def new_match_id(self) -> str:
        """For the match that this tap starts. However often it arrives, it starts only one."""
        return token_for("matches", f"{self.visitor.pk} {self.id}") if self.id else new_token()

    def read(self, reader: Callable[[str], T], text: str | None = None) -> T:
        try:
            return reader(self.argument if text is None else text)
        except ValueError:
            raise MalformedError(NOT_A_MOVE) from None

    def require_version(self, seated: SeatedMatch) -> None:
        """For a tap that means something only at the table that the player saw."""
        if self.version != str(seated.match.version):
            raise StaleError


def tap_of(request: Request) -> Tap:
    posted = TapForm(request.POST).values()
    verb, _, argument = posted["tap"].partition(" ")
    return Tap(request, verb, argument, posted["id"], posted["match"], posted["version"])


class QuestionError(Exception):
    """The tap is not refused, but a question comes first, such as `setup` or `resign`."""


class LeaveTableError(Exception):
    """The tap has been made, and leads to the page at this address."""


Handler = Callable[[Tap, SeatedMatch], SeatedMatch]
Mover = Callable[[SeatedMatch, Move], SeatedMatch]


def asking_about_gin(make: Mover) -> Mover:
    return lambda seated, move: seated if slips.ask_about_gin(seated, move) else make(seated, move)


def play(tap: Tap, seated: SeatedMatch, make: Mover) -> SeatedMatch:
    move = tap.read(parse_move, f"{tap.verb} {tap.argument}")
    tap.require_version(seated)
    return seated if _held_back(tap, seated, move) else make(seated, move)


def _held_back(tap: Tap, seated: SeatedMatch, move: Move) -> bool:
    """A move is held back once at most, by the first of these that has something to say."""
    if seated.match.traits.scripted:
        return False
    quick = move.action is Action.DISCARD and ThrowForm(tap.request.POST).values()["quick"]
    if quick and slips.ask_about_meld(seated, move):
        return True
    if not (tap.visitor.preferences.warnings and seated.match.traits.hints):
        return False
    return slips.ask_about_gin(seated, move) or slips.warn_of_mistake(seated, move)


def _undo(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    tap.require_version(seated)
    return slips.undo(seated)


def _ask(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    """It changes nothing. The answer is added as the table is drawn."""
    tap.read(TOPICS.index)
    return seated


def _pick(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    picked = tap.read(card)
    tap.require_version(seated)
    return display.pick(seated, picked)


def _hint(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    tap.require_version(seated)
    return display.hint(seated)


def _order(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    first_row = OrderForm(tap.request.POST).values()["row"] or 0
    return display.reorder(seated, tap.read(cards), first_row)


def _sort(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    if tap.argument == OWN_ORDER:
        return display.show_own_order(seated, True)
    sort = SORTS[tap.read(SORTS.index)]
    seated = display.show_own_order(seated, False)
    visitors.prefer(tap.visitor, sort=sort)
    return seated


# Most need no version: a friend may raise it at any moment without making them stale.
COMMON: dict[str, Handler] = {
    "show": lambda tap, seated: seated,
    "next": lambda tap, seated: moves.next_hand(seated, tap.read(int)),
    "order": _order,
    "sort": _sort,
    "pick": _pick,
    "hint": _hint,
    "undo": _undo,
    "ask": _ask,
}
