"""The words for time spent away from a table."""

from datetime import datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

SPANS = {3: gettext_noop("three days"), 7: gettext_noop("a week"), 14: gettext_noop("two weeks")}
"""How long a match may wait, by its days."""


def span(days: int) -> str:
    return _(SPANS[days])


def heading() -> str:
    return _("While you were away")


def nothing_new() -> str:
    return _("Nothing new since you looked")


def begun() -> str:
    return _("The match began")


def away(since: datetime | None) -> str:
    if since is None:
        return _("Away")
    then = timezone.localtime(since)
    days = (timezone.localdate() - then.date()).days
    if days < 1:
        return _("Away since %(time)s") % {"time": date_format(then, "H:i")}
    if days == 1:
        return _("Away since yesterday")
    if days < 7:
        return _("Away since %(weekday)s") % {"weekday": date_format(then, "l")}
    return _("Away since %(date)s") % {"date": date_format(then, "SHORT_DATE_FORMAT")}
