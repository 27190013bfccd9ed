"""Sharing a finished hand by a link, and withdrawing the link."""

from django.utils.translation import gettext_lazy

from play.models import Share
from play.site.refusals import RefusedError, TooManyError, unless_overtaken
from play.site.services import visitors
from play.table.refusals import NOT_AT_THIS_TABLE
from play.table.storage.seated import SeatedMatch

MOST_SHARES = 200

TOO_MANY_SHARES = gettext_lazy(
    "You are sharing %(most)s hands, which is the limit, so withdraw one in Your shared hands "
    "first."
)


def share(seated: SeatedMatch) -> None:
    """A hand that is shared already keeps its link."""
    if not seated.match.traits.listed:
        raise RefusedError(NOT_AT_THIS_TABLE)
    owner = seated.seat.visitor_id or ""
    hand = {"deal": seated.dealt, "seat_index": seated.seat.index}
    with unless_overtaken():
        # The lock keeps two requests from both taking the last place.
        visitors.hold(owner)
        if Share.objects.filter(visitor=owner).exclude(**hand).count() >= MOST_SHARES:
            raise TooManyError(TOO_MANY_SHARES, most=MOST_SHARES)
        Share.objects.get_or_create(**hand, defaults={"visitor_id": owner})


def withdraw(seated: SeatedMatch) -> None:
    """By visitor and not by seat: after a merge, they may have shared it from the other one."""
    Share.objects.filter(deal=seated.dealt, visitor=seated.seat.visitor_id).delete()
