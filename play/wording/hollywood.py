"""Hollywood's three games: their lines on the pad, where a hand went, and who won."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.pad import HOLLYWOOD_GAMES

SUMS = {
    "game": gettext_noop("Game total"),
    "won": gettext_noop("Games won"),
    "all": gettext_noop("All three games"),
    "difference": gettext_noop("Difference"),
}


def game(place: int) -> str:
    return _("Game %(number)s") % {"number": place + 1}


def games() -> tuple[str, ...]:
    return tuple(map(game, range(HOLLYWOOD_GAMES)))


def sum_label(name: str) -> str:
    return _(SUMS[name])
