"""What a player reads for each of the codes that reach a template, and at the ends of a chart."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

LABELS = {
    "relaxed": _("Relaxed"),
    "normal": _("Normal"),
    "instant": _("Instant"),
    "overall": _("Overall"),
    "easy": _("Easy"),
    "casual": _("Casual"),
    "expert": _("Expert"),
    "melds": pgettext_lazy("sort by", "melds"),
    "suit": pgettext_lazy("sort by", "suit"),
    "rank": pgettext_lazy("sort by", "rank"),
    "mine": pgettext_lazy("a card is", "mine"),
    "theirs": pgettext_lazy("a card is", "theirs"),
    "discarded": pgettext_lazy("a card is", "discarded"),
    "unseen": pgettext_lazy("a card is", "unseen"),
}


def chart_ends() -> tuple[str, str]:
    return gettext("Oldest"), gettext("Latest")
