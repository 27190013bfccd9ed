"""The labels of the statistics and their chart."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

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


def chart_description(first: date, began: str, last: date, now: str) -> str:
    return _("Your grade by date: %(began)s on %(first)s, and %(now)s on %(last)s") % {
        "began": began,
        "first": date_format(first),
        "now": now,
        "last": date_format(last),
    }


def luck_measures() -> tuple[str, str]:
    return _("Deadwood dealt (less is luckier)"), _("Stock draws that melded")


def column(opponent: str) -> str:
    """A level, a kind of match, or all of them."""
    return str(TRAITS[opponent].column if opponent in TRAITS else LABELS[opponent])
