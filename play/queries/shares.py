"""Hands that have been shared by a link."""

from play.models import Share
from play.queries.pages import Page, paged
from play.storage.played import PlayedHand
from play.storage.sitting import Sitting


def shared_hand(token: str) -> PlayedHand | None:
    """All that a link gives away."""
    finished = Share.objects.filter(deal__finished_at__isnull=False)
    share = finished.select_related("deal__match").filter(pk=token).first()
    return PlayedHand.of(share.deal.match, share.deal, share.seat_index).alone() if share else None


def token_of(sitting: Sitting) -> str | None:
    own = Share.objects.filter(deal=sitting.dealt, seat_index=sitting.seat.index)
    return own.values_list("token", flat=True).first()


def shares(visitor_id: str | None, page: str | None) -> Page[Share]:
    if visitor_id is None:
        return Page([])
    own = Share.objects.filter(visitor=visitor_id).select_related("deal")
    return paged(own.order_by("-made_at"), page)
