"""The writes that every kind of match shares. A caller that writes several holds a transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.db.models import F
from django.utils import timezone

from play.models import Match, Seat
from play.site.refusals import StaleError
from play.site.storage import prepared_sql
from play.table.storage.seated import SeatedMatch

OnEnd = Callable[[Match, Sequence[Seat]], None]
"""Called in the transaction that ends a match, with the seats of any players who walked away."""
ON_END: dict[str, OnEnd] = {}
"""By kind. Each feature adds its own as it is installed."""


def commit(match: Match, *fields: str) -> None:
    """Save the fields and raise the version, unless another request has raised it first."""
    match.moved_at, match.version = timezone.now(), match.version + 1
    if not prepared_sql.save(match, (*fields, "moved_at", "version"), version=match.version - 1):
        raise StaleError


def end(
    match: Match, status: Match.Status, winner: int | None = None, walked_away: Sequence[Seat] = ()
) -> None:
    """Every match ends here, once: played out, given up, out of time or never begun."""
    match.status, match.winner, match.turn, match.deadline = status, winner, None, None
    commit(match, "status", "winner", "turn", "deadline", "pad")
    ON_END[match.kind](match, walked_away)


def skip_to_the_end(seated: SeatedMatch) -> SeatedMatch:
    """Take the player who ended the match straight to its result, past any showdown."""
    seated.seat.deal = None
    save_seat(seated.seat, "deal_id")
    return replace(seated, deal=None)


def nudge(match_id: str) -> None:
    """Make open tables refresh. The version stays, so that nobody's tap is refused."""
    Match.objects.filter(pk=match_id).update(news=F("news") + 1)


def save_seat(seat: Seat, *fields: str, **only_if: int) -> None:
    """Save the fields with the tap's id, so that the tap is known if it is sent again."""
    if (fields or seat.last_tap) and not prepared_sql.save(seat, (*fields, "last_tap"), **only_if):
        raise StaleError
