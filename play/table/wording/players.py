"""What the players are called."""

import re
import unicodedata

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from play.models import Seat
from play.site.wording.language import per_language

LEVELS = {
    "easy": gettext_noop("Easy"),
    "casual": gettext_noop("Casual"),
    "normal": gettext_noop("Normal"),
    "expert": gettext_noop("Expert"),
}
LEVEL_SUMMARIES = {
    "easy": gettext_noop("Makes a beginner’s mistakes."),
    "casual": gettext_noop("Minds its own hand, as people do at home."),
    "normal": gettext_noop("Remembers the cards, like a club player."),
    "expert": gettext_noop("Taught itself, and learns how you play."),
}


@per_language(8)
def you() -> str:
    return _("You")


@per_language(8)
def computer() -> str:
    return _("Computer")


@per_language(32)
def level(code: str) -> str:
    return _(LEVELS[code])


def level_summary(code: str) -> str:
    return _(LEVEL_SUMMARIES[code])


def opponent(seat: Seat) -> str:
    """The other player's name, fit to stand in a sentence."""
    if seat.level:
        return computer()
    if not seat.name:
        return _("Friend")
    name = _("%(name)s (friend)") % {"name": seat.name} if _disguised(seat.name) else seat.name
    # Isolated, a name from a right-to-left script cannot turn the sentence around it.
    return name if name.isascii() else f"\u2068{name}\u2069"


def _disguised(name: str) -> bool:
    """Whether a person's name could be taken for the computer, or for the reader."""
    letters = _letters(name)
    if letters == _letters(you()) or _letters(computer()) in letters or "computer" in letters:
        return True
    # Some languages give the computer's name an article, and it would pass without one.
    return _words(computer())[-1] in _words(name)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", name).casefold())


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", name))).casefold()


def in_a_record(seat: Seat) -> str:
    """A person who calls themselves the computer is marked, as they are at the table."""
    if seat.level:
        return _("Computer (%(level)s)") % {"level": level(seat.level)}
    return opponent(seat).strip("\u2068\u2069") if seat.name else _("No name")
