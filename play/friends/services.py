"""Invitations, and the ways in which a match between friends ends and starts again."""

from dataclasses import replace

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy

from engine.rules import Rules
from play.friends import KIND
from play.models import Match, Seat, Visitor, new_token
from play.models.tokens import token_for
from play.site.refusals import RefusedError, StaleError, TooManyError, unless_overtaken
from play.site.services import visitors
from play.site.services.erasure import ROWS_A_SLICE
from play.site.storage.locks import lock, one_slice
from play.table.queries.seats import find
from play.table.services import clocks, dealing, hooks, matches, moves, people
from play.table.services.commits import commit, end, nudge, save_seat, skip_to_the_end
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch

MOST_INVITATIONS = 20

NO_INVITATION = gettext_lazy("There is no open invitation to cancel.")
TOO_SOON_TO_CLOSE = gettext_lazy("You can close a match only after waiting as long as you agreed.")
CLOCK_ADDED = gettext_lazy("Your friend has just added a clock. Join if that suits you.")
TERMS_CHANGED = gettext_lazy("Your friend has just changed the terms. Join if they suit you.")
TOO_MANY_INVITATIONS = gettext_lazy(
    "You have %(most)s open invitations, which is the limit, so cancel one in Your games first."
)


def invite(host: Visitor, rules: Rules, match_id: str) -> SeatedMatch:
    match = Match(
        id=match_id,
        kind=KIND,
        series=new_token(),
        rules=conversions.rules_json(rules),
        status=Match.Status.INVITED,
        invitation=new_token(),
    )
    seat = Seat(match=match, index=0, visitor=host, name=host.name)
    with unless_overtaken():
        visitors.hold(host.pk)
        if host.seats.filter(match__status=Match.Status.INVITED).count() >= MOST_INVITATIONS:
            raise TooManyError(TOO_MANY_INVITATIONS, most=MOST_INVITATIONS)
        return matches.save_new(SeatedMatch(match, seat, Seat(match=match, index=1), None))


def require_terms_seen(match: Match, clock: bool, target: int | None, patience: int | None) -> None:
    """The host can change them while the guest has the invitation open."""
    if match.clock and not clock:
        raise RefusedError(CLOCK_ADDED)
    if target not in (None, match.rules["target"]) or patience not in (None, match.patience):
        raise RefusedError(TERMS_CHANGED)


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
        match.seats.filter(visitor=None).update(visitor=guest, seen_at=match.started_at)
        match.seats.update(deal=first)
        people.rename(guest, name)
        people.remember_table(guest, match.pk)
        hooks.changed(find(guest.pk, match.pk), hooks.Change.JOINED)


def choose_clock(seated: SeatedMatch, wanted: bool) -> SeatedMatch:
    seated.match.clock = clocks.new_clock() if wanted else None
    return _save_terms(seated, "clock")


def choose_target(seated: SeatedMatch, target: int) -> SeatedMatch:
    seated.match.rules = conversions.rules_json(replace(seated.rules, target=target))
    return _save_terms(seated, "rules")


def choose_patience(seated: SeatedMatch, days: int) -> SeatedMatch:
    seated.match.patience = days
    return _save_terms(seated, "patience")


def _save_terms(seated: SeatedMatch, field: str) -> SeatedMatch:
    """The host alone sets an invitation's terms, and the guest agrees by joining."""
    if seated.match.status != Match.Status.INVITED:
        raise StaleError
    with transaction.atomic():
        commit(seated.match, field)
        save_seat(seated.seat)
    return replace(seated)


def propose_patience(seated: SeatedMatch, days: int) -> SeatedMatch:
    """In play, a change needs both. Naming the present wait withdraws or declines a proposal."""
    moves.require_play(seated)
    match, seat = seated.match, seated.seat
    with transaction.atomic():
        # This locks the match, so two friends who press at once take turns.
        nudge(match.pk)
        now = find(seat.visitor_id, match.pk)
        settled = days in (now.match.patience, now.other.proposed_patience)
        if settled:
            Match.objects.filter(pk=match.pk).update(patience=days)
        match.seats.update(proposed_patience=None)
        seat.proposed_patience = None if settled else days
        save_seat(seat, "proposed_patience")
    return find(seat.visitor_id, match.pk)


def cancel(seated: SeatedMatch) -> SeatedMatch:
    if seated.match.status != Match.Status.INVITED:
        raise RefusedError(NO_INVITATION)
    return _leave(seated, Match.Status.CANCELLED)


def resign(seated: SeatedMatch) -> SeatedMatch:
    moves.require_play(seated)
    return _leave(seated, Match.Status.RESIGNED, winner=seated.other.index)


def close(seated: SeatedMatch) -> SeatedMatch:
    moves.require_play(seated)
    if not seated.may_close:
        raise RefusedError(TOO_SOON_TO_CLOSE)
    return _leave(seated, Match.Status.ABANDONED)


def _leave(seated: SeatedMatch, status: Match.Status, winner: int | None = None) -> SeatedMatch:
    with transaction.atomic():
        end(seated.match, status, winner)
        return skip_to_the_end(seated)


def keep_tallies(leaving: list[str]) -> None:
    """Before an erasure, mark each friend's seats, so that the pair's matches still add up."""
    theirs = Seat.objects.filter(visitor__in=leaving, match__kind=KIND)
    leaver_at = dict(theirs.values_list("match", "visitor"))
    others = Seat.objects.filter(match__in=theirs.values("match"), visitor__isnull=False)
    staying = [seat for seat in others.exclude(visitor__in=leaving) if seat.match_id in leaver_at]
    for seat in staying:
        pair = f"{seat.visitor_id} {leaver_at[seat.match_id]}"
        seat.erased_friend = token_for("erased friends", pair)
    for start in range(0, len(staying), ROWS_A_SLICE):
        some = staying[start : start + ROWS_A_SLICE]
        with one_slice():
            lock(Match.objects.filter(pk__in=[seat.match_id for seat in some]))
            Seat.objects.bulk_update(some, ["erased_friend"])
