"""What the score pad asks, and why an entry cannot be right."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine.counts import CountError, Impossible


def impossible(error: CountError, knocked_with: int) -> str:
    if error.kind is Impossible.OVER_THE_LIMIT and not error.most:
        return _("Only gin can end this hand, so nobody can knock with %(count)s.") % {
            "count": knocked_with
        }
    sentences = {
        Impossible.KNOCKER_COUNT: _("Choose the knocker’s deadwood."),
        Impossible.DEFENDER_COUNT: _("Type the other player’s deadwood, from 0 to %(most)s."),
        Impossible.UPCARD_NEEDED: _("Choose the first upcard, which sets the knock limit."),
        Impossible.OVER_THE_LIMIT: _(
            "The knock limit in this hand is %(most)s, so nobody can knock with %(count)s."
        ),
        Impossible.NO_BIG_GIN: _("Big Gin is not played under these rules."),
        Impossible.BIG_GIN_WITH_DEADWOOD: _("Big Gin needs all eleven cards in melds."),
    }
    return sentences[error.kind] % {"most": error.most, "count": knocked_with}


def no_knocker() -> str:
    return _("Choose who knocked.")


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
