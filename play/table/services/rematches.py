"""A rematch between two people, which is dealt only when both have asked."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from play.models import Match, Seat
from play.site.refusals import RefusedError, unless_overtaken
from play.table.queries.seats import find, find_table, last_deal
from play.table.refusals import NO_REMATCH, REMATCH_ASKED
from play.table.services import clocks, dealing, hooks, looking, matches, moves
from play.table.services.commits import nudge, save_seat
from play.table.storage import habits
from play.table.storage.seated import SeatedMatch


def require_rematch(seated: SeatedMatch) -> None:
    if not (seated.at_the_end and seated.other.visitor_id):
        raise RefusedError(NO_REMATCH)
    if seated.seat.wants_rematch:
        raise RefusedError(REMATCH_ASKED)


def ask_for_rematch(seated: SeatedMatch) -> SeatedMatch:
    """The second friend to ask deals it, so that nobody is seated against their will.

    With a clock, the first must still be looking at the table.
    """
    require_rematch(seated)
    match, seat, other = seated.match, seated.seat, seated.other
    with unless_overtaken():
        # Locking the match first makes two friends who ask at once take turns.
        Match.objects.filter(pk=match.pk).update(version=F("version") + 1)
        seat.wants_rematch = True
        seat.looking_until = timezone.now() + looking.LEASE if match.clock else None
        save_seat(seat, "wants_rematch", "looking_until", wants_rematch=False)
        asked = Seat.objects.filter(pk=other.pk, wants_rematch=True).first()
        if asked is None or (match.clock and not asked.is_looking):
            hooks.changed(seated, hooks.Change.REMATCH_OFFERED)
            return find(seat.visitor_id, match.pk)
        rematch = Match(kind=match.kind, series=match.series, rules=match.rules)
        rematch.patience = match.patience
        rematch.clock = match.clock and clocks.new_clock()
        mine, theirs = (_same_player(old, rematch) for old in (seat, other))
        dealt = SeatedMatch(rematch, mine, theirs, dealing.first_deal(rematch))
        if last := last_deal(match.series):
            dealt.dealt.habits = habits.after(last)
        dealt = matches.save_new(moves.play_on(dealt, dealt.state))
        hooks.rematched(match, dealt)
        return dealt


def withdraw_rematch(seated: SeatedMatch) -> SeatedMatch:
    with transaction.atomic():
        nudge(seated.match.pk)
        seated.seat.wants_rematch = False
        save_seat(seated.seat, "wants_rematch")
    # The friend may have accepted just before.
    return find_table(seated.seat.visitor_id, seated.match.pk)


def _same_player(old: Seat, match: Match) -> Seat:
    return Seat(
        match=match,
        index=old.index,
        visitor_id=old.visitor_id,
        name=old.name,
        last_tap=old.last_tap,
        seen_at=old.seen_at,
        came=match.clock is not None,
    )
