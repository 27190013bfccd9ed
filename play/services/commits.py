"""The writes that every kind of match shares. The caller holds the transaction."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import F
from django.utils import timezone

from play.models import Match, Seat
from play.services import standings
from play.services.refusals import StaleError
from play.storage import hot_path
from play.storage.sitting import Sitting


def commit(match: Match, *fields: str, along: Sequence[hot_path.Change] = ()) -> None:
    """Save the fields and raise the version, unless another request has raised it first."""
    match.moved_at, match.version = timezone.now(), match.version + 1
    fields += ("moved_at", "version")
    if not hot_path.save(match, fields, *along, version=match.version - 1):
        raise StaleError


def end(
    match: Match,
    status: Match.Status,
    winner: int | None = None,
    along: Sequence[hot_path.Change] = (),
) -> None:
    """Every match ends here, once: played out, given up, out of time or never begun."""
    match.status, match.winner, match.turn, match.deadline = status, winner, None, None
    commit(match, "status", "winner", "turn", "deadline", "pad", along=along)
    if match.traits.rated:
        standings.record(match)


def skip_to_the_end(sitting: Sitting) -> Sitting:
    """Whoever ends a match has no wish to page through its showdowns first."""
    sitting.seat.deal = None
    save_seat(sitting.seat, "deal_id")
    return replace(sitting, deal=None)


def nudge(match_id: str) -> None:
    """Have open tables fetch themselves again, without making any player's tap stale."""
    Match.objects.filter(pk=match_id).update(news=F("news") + 1)


def save_seat(seat: Seat, *fields: str, **only_if: int) -> None:
    """Save the fields with the tap's id, so that the tap is known if it is sent again."""
    if (fields or seat.last_tap) and not hot_path.save(seat, (*fields, "last_tap"), **only_if):
        raise StaleError
