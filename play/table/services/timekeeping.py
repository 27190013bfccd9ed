"""What happens at a table with a clock: a showdown moves on, and running out loses."""

from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from play.models import Match, Seat
from play.site.refusals import StaleError, unless_overtaken
from play.table.queries.seats import find
from play.table.services import clocks, display, moves
from play.table.services.commits import end, nudge
from play.table.storage.seated import SeatedMatch


def keep_time() -> None:
    """Act on every deadline that has passed. Any number of servers may be doing so at once."""
    if not clocks.beat():
        return
    overdue = clocks.running_matches().filter(deadline__lte=timezone.now())
    for match in overdue.order_by("deadline"):
        with suppress(StaleError), unless_overtaken():
            if len(seats := list(match.seats.select_related("deal").order_by("index"))) < 2:
                continue  # Both players have just erased it.
            if not match.clock_runs:
                _call_off(match, seats)
            elif match.turn is None:
                _deal_to_both(
                    SeatedMatch(match, seats[0], seats[1], seats[0].deal or seats[1].deal)
                )
            else:
                forfeit(match, seats[match.turn], Match.Status.TIMED_OUT)


def forfeit(match: Match, loser: Seat, status: Match.Status) -> None:
    """End a match against one who leaves it. It is void if the other never came to the table."""
    walked_away = [loser] if status == Match.Status.TIMED_OUT else []
    if match.clock_runs or match.seats.filter(index=1 - loser.index, came=True).exists():
        end(match, status, 1 - loser.index, walked_away)
    else:
        end(match, Match.Status.VOID, None, walked_away)


def _call_off(match: Match, seats: list[Seat]) -> None:
    """The two were never at the table together. It counts against whoever was waited for."""
    waited_for = [
        seat
        for seat, other in (seats, seats[::-1])
        if not seat.came or (other.is_looking and not seat.is_looking)
    ]
    end(match, Match.Status.VOID, None, waited_for)


def next_hand(seated: SeatedMatch, after: int) -> SeatedMatch:
    """With a clock, both leave a showdown together, so that nobody's time runs while they read."""
    match, deal = seated.match, seated.deal
    if match.deadline is None or deal is None:
        return moves.next_hand(seated, after)
    if deal.number > after:
        return seated  # It had just moved on by itself.
    moves.require_showdown(seated, after)
    with suppress(StaleError), transaction.atomic():
        # This locks the match, so two players who press at once take turns.
        nudge(match.pk)
        display.highlight(seated, ready=True)
        if replace(seated, other=Seat.objects.get(pk=seated.other.pk)).other_is_ready:
            _deal_to_both(seated)
    return find(seated.seat.visitor_id, match.pk)


def _deal_to_both(seated: SeatedMatch) -> None:
    ahead = moves.deal_next(seated)
    moves.commit_play(ahead)
    ahead.dealt.save()
    seated.match.seats.update(deal=ahead.deal, order="")
