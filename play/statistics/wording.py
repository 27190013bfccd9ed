"""The labels of the statistics and their chart."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from play.models.kinds import TRAITS
from play.site.wording.labels import LABELS

FIGURES = {
    "matches_won": gettext_noop("Matches won"),
    "matches_played": gettext_noop("Matches played"),
    "streak": gettext_noop("Current streak"),
    "longest_streak": gettext_noop("Longest streak"),
    "hands_won": gettext_noop("Hands won"),
    "hands_played": gettext_noop("Hands played"),
    "gins": gettext_noop("Gins"),
    "knocks": gettext_noop("Knocks"),
    "undercuts_made": gettext_noop("Undercuts made"),
    "undercuts_suffered": gettext_noop("Undercuts suffered"),
    "hinted": gettext_noop("Hands with help"),
}


def figure(field: str) -> str:
    return _(FIGURES[field])


def chart_description(hands: int, average: str) -> str:
    return ngettext(
        "Points lost to mistakes in %(hands)s hand; lately %(average)s a hand",
        "Points lost to mistakes in each of %(hands)s hands; lately %(average)s a hand",
        hands,
    ) % {"hands": hands, "average": average}


def kinds_description(window: int) -> str:
    return _("Points lost to each kind of mistake, averaged over %(hands)s hands") % {
        "hands": window
    }


def chart_lines(window: int) -> tuple[str, str]:
    return _("Each hand"), _("Average of %(hands)s") % {"hands": window}


def luck_measures() -> tuple[str, str]:
    return _("Deadwood dealt (less is luckier)"), _("Stock draws that melded")


def column(opponent: str) -> str:
    """A level, a kind of match, or all of them."""
    return str(TRAITS[opponent].column if opponent in TRAITS else LABELS[opponent])
