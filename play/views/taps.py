"""What a tap is, and the taps of every table. A tap is a verb and its argument: `pick 7H`."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from engine.card import card, cards
from engine.moves import Move, parse_move
from play.models import Visitor, new_token
from play.models.preferences import SORTS
from play.models.tokens import token_for
from play.presenters.hand import OWN_ORDER
from play.presenters.parts import Table
from play.queries.seats import MissingError
from play.services import display, moves, visitors
from play.services.refusals import MalformedError, StaleError, Why
from play.storage.sitting import Sitting
from play.views.request import Request

T = TypeVar("T")
TAP_ID = re.compile("[0-9A-Za-z]{1,24}")


class Tap(NamedTuple):
    request: Request
    verb: str
    argument: str
    id: str
    """A script gives each tap one, so that it can be sent again. A plain form gives none."""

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
            raise MalformedError(Why.NOT_A_MOVE) from None

    def require_version(self, sitting: Sitting) -> None:
        """For a tap that means something only at the table that the player saw."""
        if self.request.POST.get("version") != str(sitting.match.version):
            raise StaleError


def tap_of(request: Request) -> Tap:
    verb, _, argument = request.POST.get("tap", "").partition(" ")
    given = request.POST.get("id", "")
    return Tap(request, verb, argument, given if TAP_ID.fullmatch(given) else "")


class QuestionError(Exception):
    """The tap is not refused, but a question comes first, such as `setup` or `resign`."""


class LeaveTableError(Exception):
    """The tap has been made, and leads to the page at this address."""


Handler = Callable[[Tap, Sitting], Sitting]
Mover = Callable[[Sitting, Move], Sitting]


def asking_about_gin(make: Mover) -> Mover:
    return lambda sitting, move: (
        sitting if display.ask_about_gin(sitting, move) else make(sitting, move)
    )


class TableKind(NamedTuple):
    """How one kind of match behaves at the table."""

    dress: Callable[[Table, Sitting], None]
    """Adds what is particular to it to what every table shows."""
    taps: Mapping[str, Handler] = {}
    """Its own verbs, which come before the common ones."""
    move: Mover = asking_about_gin(moves.move)
    cover: Callable[[Request, Sitting], Table | None] = lambda request, sitting: None
    """What this request gets in place of the table, if it may neither see nor touch the cards."""


def play(tap: Tap, sitting: Sitting, kind: TableKind) -> Sitting:
    move = tap.read(parse_move, f"{tap.verb} {tap.argument}")
    tap.require_version(sitting)
    return kind.move(sitting, move)


def _pick(tap: Tap, sitting: Sitting) -> Sitting:
    picked = tap.read(card)
    tap.require_version(sitting)
    return display.pick(sitting, picked)


def _hint(tap: Tap, sitting: Sitting) -> Sitting:
    tap.require_version(sitting)
    return display.hint(sitting)


def _order(tap: Tap, sitting: Sitting) -> Sitting:
    first_row = tap.read(int, tap.request.POST.get("row", "0"))
    return display.reorder(sitting, tap.read(cards), first_row)


def _sort(tap: Tap, sitting: Sitting) -> Sitting:
    if tap.argument == OWN_ORDER:
        return display.show_own_order(sitting, True)
    sort = SORTS[tap.read(SORTS.index)]
    sitting = display.show_own_order(sitting, False)
    visitors.prefer(tap.visitor, sort=sort)
    return sitting


# Most need no version: a friend may raise it at any moment without making them stale.
COMMON: dict[str, Handler] = {
    "show": lambda tap, sitting: sitting,
    "next": lambda tap, sitting: moves.next_hand(sitting, tap.read(int)),
    "order": _order,
    "sort": _sort,
    "pick": _pick,
    "hint": _hint,
}
