"""Sharing a finished hand by a link, and withdrawing the link."""

from play.models import Share
from play.services import visitors
from play.services.refusals import RefusedError, TooManyError, Why, unless_overtaken
from play.storage.sitting import Sitting

MOST_SHARES = 200


def share(sitting: Sitting) -> None:
    """A hand that is shared already keeps its link."""
    if not sitting.match.traits.listed:
        raise RefusedError(Why.NOT_AT_THIS_TABLE)
    owner = sitting.seat.visitor_id or ""
    hand = {"deal": sitting.dealt, "seat_index": sitting.seat.index}
    with unless_overtaken():
        # The lock keeps two requests from both taking the last place.
        visitors.hold(owner)
        if Share.objects.filter(visitor=owner).exclude(**hand).count() >= MOST_SHARES:
            raise TooManyError(Why.TOO_MANY_SHARES, most=MOST_SHARES)
        Share.objects.get_or_create(**hand, defaults={"visitor_id": owner})


def withdraw(sitting: Sitting) -> None:
    """By visitor and not by seat: after a merge, they may have shared it from the other one."""
    Share.objects.filter(deal=sitting.dealt, visitor=sitting.seat.visitor_id).delete()
