"""What the score pad asks, and why an entry cannot be right."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from engine.counts import CountError, Impossible

NO_KNOCKER = gettext_lazy("Choose who knocked.")
NO_COUNT = gettext_lazy("Choose the knocker’s deadwood.")
NO_UPCARD = gettext_lazy("Choose the first upcard, which sets the knock limit.")
NO_DEADWOOD = gettext_lazy("Type the other player’s deadwood, from 0 to %(most)s.")
NO_POINTS = gettext_lazy("Type the hand’s points, from %(least)s to %(most)s.")
NO_WINNER = gettext_lazy("Choose who won the hand.")
NO_OUTCOME = gettext_lazy("Choose how the hand ended, which decides the extra boxes.")


def impossible(error: CountError, knocked_with: int) -> str:
    """For counts that are each within their range, and that these rules do not allow."""
    facts = {"most": error.most, "count": knocked_with}
    if error.kind is Impossible.UPCARD_NEEDED:
        return str(NO_UPCARD)
    if error.kind is Impossible.NO_BIG_GIN:
        return _("Big Gin is not played under these rules.")
    if not error.most:
        return _("Only gin can end this hand, so nobody can knock with %(count)s.") % facts
    return (
        _("The knock limit in this hand is %(most)s, so nobody can knock with %(count)s.") % facts
    )


def in_the_hand(pair: str, refusal: str) -> str:
    return _("%(players)s: %(refusal)s") % {"players": pair, "refusal": refusal}


def not_ten_cards(name: str, held: int) -> str:
    return ngettext(
        "%(name)s has %(held)s card here. A hand has ten, after the last discard.",
        "%(name)s has %(held)s cards here. A hand has ten, after the last discard.",
        held,
    ) % {"name": name, "held": held}


def nobody() -> str:
    return _("Nobody")


def count(deadwood: int) -> str:
    return str(deadwood) if deadwood else _("Gin")


def big_gin() -> str:
    return _("Big Gin")


def upcard(value: int) -> str:
    return {1: _("Ace"), 10: _("10 to K")}.get(value, str(value))
