"""Dealing an online table."""

from play.clubs import DUPLICATE, KIND
from play.clubs.queries import sheets
from play.models import ClubTable, Deal, Match, Seat
from play.models.clubs import Medium
from play.table.services import clocks, dealing, matches, moves
from play.table.storage.seated import SeatedMatch


def start_match(table: ClubTable) -> Match:
    """Its clock, if it has one, starts only when both players are looking at it."""
    round_ = table.round
    match = Match(
        kind=DUPLICATE if round_.is_duplicate else KIND,
        series=table.pk,
        deal_set=round_.pk if round_.is_duplicate else "",
        rules=round_.rules,
        clock=clocks.new_clock() if table.medium == Medium.CLOCK else None,
    )
    first, second = (
        Seat(match=match, index=index, visitor_id=member.visitor_id, name=member.name)
        for index, member in enumerate((table.first, table.second))
        if member
    )
    deal = round_.hands[0].deal_in(match, 1) if round_.is_duplicate else dealing.first_deal(match)
    dealt = SeatedMatch(match, first, second, deal)
    return matches.save_new(moves.play_on(dealt, dealt.state)).match


def next_duplicate_deal(match: Match, number: int, dealer: int) -> Deal:
    """The dealer is the same at every table, whoever won the last hand."""
    return sheets.duplicate_round(match.deal_set).hands[number - 1].deal_in(match, number)
