"""The table in sentences, for a screen reader."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext

from engine.card import Card
from play.site.wording import site
from play.site.wording.cards import all_of

QUESTIONS = {
    "hand": gettext_lazy("Read my hand"),
    "pile": gettext_lazy("Read the pile"),
    "taken": gettext_lazy("Read what they took"),
    "stock": gettext_lazy("Read the stock"),
    "score": gettext_lazy("Read the score"),
    "clock": gettext_lazy("Read the clock"),
    "again": gettext_lazy("Repeat the last announcement"),
}
"""The buttons, in the order of their keys. The browser answers the last by itself."""
CLOCKS = {
    "mine": gettext_noop("Your time"),
    "theirs": gettext_noop("Their time"),
    "waiting": gettext_noop("Called off in"),
    "showdown": gettext_noop("Next hand"),
}


def _named(name: str, value: str) -> str:
    return _("%(name)s: %(value)s") % {"name": name, "value": value}


def spread(owner: str, melds: Sequence[str], loose: Sequence[Card], deadwood: int) -> str:
    count = _("Deadwood %(count)s") % {"count": deadwood}
    return site.aloud(
        _named(owner, ", ".join(melds) or _("no melds")),
        _named(count, all_of(loose)) if loose else count,
    )


def laid_off(cards: str) -> str:
    return _("Laid off: %(cards)s") % {"cards": ", ".join(cards.split())}


def pile(cards: Sequence[Card]) -> str:
    if not cards:
        return site.aloud(_("Pile, empty"))
    top, *beneath = (card.label for card in reversed(cards))
    return site.aloud(
        _("Pile, %(card)s on top") % {"card": top},
        _("Beneath it: %(cards)s") % {"cards": ", ".join(beneath)} if beneath else "",
    )


def taken(them: str, cards: Sequence[Card]) -> str:
    if not cards:
        return _("%(name)s holds no card from the pile.") % {"name": them}
    return _("%(name)s took, and still holds, %(cards)s.") % {"name": them, "cards": all_of(cards)}


def stock(size: int) -> str:
    sentence = ngettext("%(count)s card in the stock", "%(count)s cards in the stock", size)
    return sentence % {"count": size}


def score(heading: str, me: str, mine: str, them: str, theirs: str) -> str:
    return _named(heading, f"{me} {mine}, {them} {theirs}")


def match_to(target: int) -> str:
    return _("Match to %(target)s") % {"target": target}


def clock(whose: str, seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    left = ngettext("%(count)s second", "%(count)s seconds", seconds) % {"count": seconds}
    if minutes:
        whole = ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}
        left = f"{whole} {left}"
    return site.aloud(_named(_(CLOCKS[whose]), left))


def no_clock() -> str:
    return _("No clock is running.")


def no_hand() -> str:
    return _("No hand is being played just now.")
