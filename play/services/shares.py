"""Sharing a finished hand by a link, and withdrawing the link."""

from play.models import Share, Visitor
from play.services.refusals import RefusedError, StaleError, TooManyError, Why, unless_overtaken
from play.storage.sitting import Sitting

MOST_SHARES = 200


def share(sitting: Sitting) -> None:
    """A hand that is shared already keeps its link."""
    if not sitting.match.traits.listed:
        raise RefusedError(Why.NOT_AT_THIS_TABLE)
    hand = {"deal": sitting.dealt, "seat_index": sitting.seat.index}
    with unless_overtaken():
        # The lock keeps two requests from both taking the last place.
        visitor = Visitor.objects.select_for_update().filter(pk=sitting.seat.visitor_id).first()
        if visitor is None:
            raise StaleError
        if visitor.shares.exclude(**hand).count() >= MOST_SHARES:
            raise TooManyError(Why.TOO_MANY_SHARES, most=MOST_SHARES)
        Share.objects.get_or_create(**hand, defaults={"visitor": visitor})


def withdraw(sitting: Sitting) -> None:
    """By visitor and not by seat: after a merge, they may have shared it from the other one."""
    Share.objects.filter(deal=sitting.dealt, visitor=sitting.seat.visitor_id).delete()
