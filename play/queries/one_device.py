"""The match that a visitor has in play on one device."""

from play.models import Kind, Match
from play.queries.seats import find
from play.storage.sitting import Sitting


def in_play(visitor_id: str | None) -> Sitting | None:
    """The latest, if a merge has brought a second."""
    if visitor_id is None:
        return None
    theirs = Match.objects.filter(kind=Kind.ONE_DEVICE, seats__visitor=visitor_id)
    playing = theirs.filter(status=Match.Status.PLAYING).order_by("moved_at")
    match_id = playing.values_list("pk", flat=True).last()
    return find(visitor_id, match_id) if match_id else None
