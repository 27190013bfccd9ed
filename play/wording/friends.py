"""What is said at a friend's table, and on an invitation."""

from django.utils.translation import gettext as _

from play.models import Seat
from play.wording import players


def awaited() -> str:
    return _("Waiting for a friend")


def host(seat: Seat) -> str:
    return players.opponent(seat) if seat.name else _("A friend")


def running_record(won: int, lost: int, them: str) -> str:
    record = _("Matches: you %(won)s, %(name)s %(lost)s")
    return record % {"won": won, "lost": lost, "name": them} if won or lost else ""


def onward() -> str:
    return _("Ways to play")
