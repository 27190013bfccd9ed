"""What is said of ratings, and at a stranger's table."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.site.wording.numbers import signed


def new_opponent() -> str:
    return _("Play someone else")


def rating_change(rating: int, change: int, provisional: bool) -> str:
    facts = {"rating": rating, "change": signed(change)}
    if provisional:
        return _("Your rating is %(rating)s (%(change)s), and still provisional.") % facts
    return _("Your rating is %(rating)s (%(change)s).") % facts


def chart_description(first: int, last: int, matches: int) -> str:
    return ngettext(
        "Your rating went from %(first)s to %(last)s in %(matches)s match",
        "Your rating went from %(first)s to %(last)s in %(matches)s matches",
        matches,
    ) % {"first": first, "last": last, "matches": matches}


def chart_line() -> str:
    return _("Rating")


def warnings(*, playing: bool = False, waiting: bool, two_ratings: bool = False) -> Iterator[str]:
    """Before an erasure or a merge."""
    if playing:
        yield _("You will resign the rated match that you are playing.")
    if waiting:
        yield _("Your search for an opponent will stop.")
    if two_ratings:
        yield _("Both have a rating. The more settled one will stand.")
