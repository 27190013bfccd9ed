"""Invitations, and the ways in which a match between friends ends and starts again."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from engine.rules import Rules
from play.models import Kind, Match, Seat, Visitor, new_token
from play.queries.seats import find, find_table
from play.services import clocks, dealing, looking, matches, moves, visitors
from play.services.commits import commit, end, nudge, save_seat, skip_to_the_end
from play.services.refusals import RefusedError, StaleError, TooManyError, Why, unless_overtaken
from play.storage import conversions
from play.storage.sitting import Sitting

MOST_INVITATIONS = 20


def invite(host: Visitor, rules: Rules, match_id: str) -> Sitting:
    match = Match(
        id=match_id,
        kind=Kind.FRIEND,
        series=new_token(),
        rules=conversions.rules_json(rules),
        status=Match.Status.INVITED,
        invitation=new_token(),
    )
    seat = Seat(match=match, index=0, visitor=host, name=host.name)
    with unless_overtaken():
        visitors.hold(host.pk)
        if host.seats.filter(match__status=Match.Status.INVITED).count() >= MOST_INVITATIONS:
            raise TooManyError(Why.TOO_MANY_INVITATIONS, most=MOST_INVITATIONS)
        return matches.save_new(Sitting(match, seat, Seat(match=match, index=1), None))


def require_terms_seen(match: Match, saw_clock: bool) -> None:
    """The host can add a clock while the guest has the invitation open."""
    if match.clock and not saw_clock:
        raise RefusedError(Why.CLOCK_ADDED)


def join(match: Match, guest: Visitor, name: str) -> None:
    """Take the empty seat and deal. Of two who join at once, the version lets one in."""
    if match.status != Match.Status.INVITED:
        raise StaleError
    first = dealing.first_deal(match)
    match.status, match.started_at = Match.Status.PLAYING, timezone.now()
    match.turn = conversions.round_of(first, conversions.rules_of(match)).turn
    with unless_overtaken():
        commit(match, "status", "turn", "started_at")
        first.save()
        match.seats.filter(visitor=None).update(visitor=guest)
        match.seats.update(deal=first)
        visitors.rename(guest, name)
        visitors.remember_table(guest, match.pk)


def choose_clock(sitting: Sitting, wanted: bool) -> Sitting:
    if sitting.match.status != Match.Status.INVITED:
        raise StaleError
    sitting.match.clock = clocks.new_clock() if wanted else None
    with transaction.atomic():
        commit(sitting.match, "clock")
        save_seat(sitting.seat)
    return sitting


def cancel(sitting: Sitting) -> Sitting:
    if sitting.match.status != Match.Status.INVITED:
        raise RefusedError(Why.NO_INVITATION)
    return _leave(sitting, Match.Status.CANCELLED)


def resign(sitting: Sitting) -> Sitting:
    moves.require_play(sitting)
    return _leave(sitting, Match.Status.RESIGNED, winner=sitting.other.index)


def close(sitting: Sitting) -> Sitting:
    moves.require_play(sitting)
    if not sitting.may_close:
        raise RefusedError(Why.TOO_SOON_TO_CLOSE)
    return _leave(sitting, Match.Status.ABANDONED)


def _leave(sitting: Sitting, status: Match.Status, winner: int | None = None) -> Sitting:
    with transaction.atomic():
        end(sitting.match, status, winner)
        return skip_to_the_end(sitting)


def require_rematch(sitting: Sitting) -> None:
    if not (sitting.at_the_end and sitting.other.visitor_id):
        raise RefusedError(Why.NO_REMATCH)
    if sitting.seat.wants_rematch:
        raise RefusedError(Why.REMATCH_ASKED)


def ask_for_rematch(sitting: Sitting) -> Sitting:
    """The second friend to ask deals it, so that nobody is seated against their will.

    With a clock, the first must still be looking at the table.
    """
    require_rematch(sitting)
    match, seat, other = sitting.match, sitting.seat, sitting.other
    with unless_overtaken():
        # Locking the match first makes two friends who ask at once take turns.
        Match.objects.filter(pk=match.pk).update(version=F("version") + 1)
        seat.wants_rematch = True
        seat.looking_until = timezone.now() + looking.LEASE if match.clock else None
        save_seat(seat, "wants_rematch", "looking_until", wants_rematch=False)
        asked = Seat.objects.filter(pk=other.pk, wants_rematch=True).first()
        if asked is None or (match.clock and not asked.is_looking):
            return find(seat.visitor_id, match.pk)
        rematch = Match(kind=match.kind, series=match.series, rules=match.rules)
        rematch.clock = match.clock and clocks.new_clock()
        mine, theirs = (_same_player(old, rematch) for old in (seat, other))
        dealt = Sitting(rematch, mine, theirs, dealing.first_deal(rematch))
        return matches.save_new(moves.play_on(dealt, dealt.state))


def withdraw_rematch(sitting: Sitting) -> Sitting:
    with transaction.atomic():
        nudge(sitting.match.pk)
        sitting.seat.wants_rematch = False
        save_seat(sitting.seat, "wants_rematch")
    # The friend may have accepted just before.
    return find_table(sitting.seat.visitor_id, sitting.match.pk)


def _same_player(old: Seat, match: Match) -> Seat:
    kept = {"visitor_id": old.visitor_id, "name": old.name, "last_tap": old.last_tap}
    return Seat(match=match, index=old.index, came=match.clock is not None, **kept)
