"""Hands that have been shared by a link."""

from play.models import Share, Visitor
from play.review.storage import PlayedHand
from play.site.queries import Page, paged
from play.table.storage.seated import SeatedMatch


def shared_hand(token: str) -> PlayedHand | None:
    """All that a link gives away."""
    finished = Share.objects.filter(deal__finished_at__isnull=False)
    share = finished.select_related("deal__match").filter(pk=token).first()
    return PlayedHand.of(share.deal.match, share.deal, share.seat_index).alone() if share else None


def token_of(seated: SeatedMatch) -> str | None:
    own = Share.objects.filter(deal=seated.dealt, seat_index=seated.seat.index)
    return own.values_list("token", flat=True).first()


def shares(visitor_id: str | None, page: str | None) -> Page[Share]:
    if visitor_id is None:
        return Page([])
    own = Share.objects.filter(visitor=visitor_id).select_related("deal")
    return paged(own.order_by("-made_at"), page)


def download(visitor: Visitor) -> dict[str, object]:
    return {"shared_hands": list(visitor.shares.values("token", "made_at"))}
