"""Storing a new match of any kind, and deleting those that it replaces."""

from django.db.models import F, QuerySet

from play.models import Deal, Match, Seat
from play.site.refusals import unless_overtaken
from play.table.services import clocks, moves
from play.table.storage import habits
from play.table.storage.seated import SeatedMatch


def against_computer(
    seat: Seat, level: str, first: Deal, computer: moves.Computer = moves.by_level
) -> SeatedMatch:
    """An unsaved match, in which the computer has made any moves that come first."""
    seat.match = first.match
    other = Seat(match=first.match, index=1 - seat.index, level=level)
    first.habits = habits.with_level(first, other.index, level)
    seated = SeatedMatch(first.match, seat, other, first)
    return moves.play_on(seated, seated.state, computer)


def delete(matches: QuerySet[Match]) -> None:
    """The caller holds the transaction."""
    # A move locks its match before its deal. The other order could deadlock with one.
    matches.update(version=F("version") + 1)
    matches.delete()


def save_new(seated: SeatedMatch) -> SeatedMatch:
    """Insert a match, its first deal and its seats."""
    match, deal = seated.match, seated.deal
    with unless_overtaken():
        if match.traits.disposable:
            own = Match.objects.filter(seats__visitor=seated.seat.visitor_id, kind=match.kind)
            spares = own.order_by("-started_at").values("pk")[: match.traits.spares]
            delete(own.exclude(pk__in=spares))
        if match.traits.called_off:
            clocks.wait_for_players(match)
        match.save(force_insert=True)
        if deal is not None:
            deal.save()
        for seat in (seated.seat, seated.other):
            seat.deal = deal if seat.visitor_id else None
        Seat.objects.bulk_create([seated.seat, seated.other])
        if deal is not None and deal.finished_at:
            # The computer can end a hand, and so a match, before the visitor's first move.
            moves.commit_play(seated)
    return seated
