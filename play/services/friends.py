"""Invitations, and the ways in which a match between friends ends and starts again."""

from dataclasses import asdict, replace

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from engine.rules import Rules
from play.models import Match, Seat, Visitor, new_token
from play.services import rounds, visitors
from play.services.matches import save_new
from play.services.refusals import RefusedError, StaleError, unless_overtaken
from play.sitting import Sitting, find


def invite(host: Visitor, rules: Rules) -> Sitting:
    match = Match(
        series=new_token(), rules=asdict(rules), status=Match.Status.INVITED, invitation=new_token()
    )
    seat = Seat(match=match, index=0, visitor=host, name=host.name)
    sitting = Sitting(match, seat, Seat(match=match, index=1), None)
    with unless_overtaken():
        save_new(sitting)
    return sitting


def join(match: Match, guest: Visitor, name: str) -> None:
    """Take the empty seat and deal. Of two who join at once, the version lets one in."""
    if match.status != Match.Status.INVITED:
        raise StaleError
    first = rounds.new_round(match, 1, rounds.first_dealer())
    match.status, match.turn, match.started_at = (
        Match.Status.PLAYING,
        1 - first.dealer,
        timezone.now(),
    )
    with unless_overtaken():
        rounds.commit(match, "status", "turn", "started_at")
        first.save()
        match.seats.filter(visitor=None).update(visitor=guest)
        match.seats.update(round=first)
        visitors.rename(guest, name)


def cancel(sitting: Sitting) -> Sitting:
    if sitting.match.status != Match.Status.INVITED:
        raise RefusedError("There is no open invitation to cancel.")
    return _end(sitting, Match.Status.CANCELLED)


def require_friend(sitting: Sitting) -> None:
    rounds.require_play(sitting)
    if not sitting.with_friend:
        raise RefusedError("To leave a match against the computer, start a new game.")


def resign(sitting: Sitting) -> Sitting:
    require_friend(sitting)
    return _end(sitting, Match.Status.RESIGNED, winner=sitting.other.index)


def close(sitting: Sitting) -> Sitting:
    require_friend(sitting)
    if not sitting.may_close:
        raise RefusedError("You can close a match once it has been their turn for three days.")
    return _end(sitting, Match.Status.ABANDONED)


def _end(sitting: Sitting, status: str, winner: int | None = None) -> Sitting:
    match, seat = sitting.match, sitting.seat
    match.status, match.turn, match.winner = status, None, winner
    with transaction.atomic():
        rounds.commit(match, "status", "turn", "winner")
        # Whoever ends a match has no wish to page through its showdowns first.
        seat.round = None
        seat.save(update_fields=["round"])
    return replace(sitting, round=None)


def require_rematch(sitting: Sitting) -> None:
    if not (sitting.with_friend and sitting.at_the_end and sitting.other.visitor_id):
        raise RefusedError("A rematch needs a finished match and a friend who is still here.")
    if sitting.seat.wants_rematch:
        raise RefusedError("You have already asked for a rematch.")


def ask_for_rematch(sitting: Sitting) -> Sitting:
    """The second friend to ask deals it, so that nobody is seated against their will."""
    require_rematch(sitting)
    match, seat, other = sitting.match, sitting.seat, sitting.other
    with unless_overtaken():
        # Raising the version first makes two friends who ask at once take turns.
        Match.objects.filter(pk=match.pk).update(version=F("version") + 1)
        if not Seat.objects.filter(pk=seat.pk, wants_rematch=False).update(wants_rematch=True):
            raise StaleError
        if not Seat.objects.filter(pk=other.pk, wants_rematch=True).exists():
            return find(seat.visitor_id, match.pk)
        first = rounds.new_round(
            Match(series=match.series, rules=match.rules), 1, rounds.first_dealer()
        )
        first.match.turn = 1 - first.dealer
        mine, theirs = (
            Seat(match=first.match, index=old.index, visitor_id=old.visitor_id, name=old.name)
            for old in (seat, other)
        )
        again = Sitting(first.match, mine, theirs, first)
        save_new(again)
    return again
