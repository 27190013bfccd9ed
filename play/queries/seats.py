"""The one place where a match is looked up, and so where access is checked."""

import re
from contextlib import suppress
from dataclasses import replace

from play.models import TOKEN, Kind, Match, Visitor
from play.storage import hot_path
from play.storage.sitting import Sitting


class MissingError(LookupError):
    """There is no such thing, or it is another visitor's. Nobody is told which."""


def find(visitor_id: str | None, match_id: str) -> Sitting:
    found = visitor_id and re.fullmatch(TOKEN, match_id) and hot_path.seated(visitor_id, match_id)
    if not found:
        raise MissingError
    return Sitting(*found)


def find_table(visitor_id: str | None, match_id: str) -> Sitting:
    """The match, or the one that has since taken its place at the table."""
    sitting = find(visitor_id, match_id)
    if sitting.match.ended:
        later = Match.objects.filter(series=sitting.match.series, seats__visitor=visitor_id)
        latest = later.order_by("started_at").values_list("pk", flat=True).last()
        if latest != match_id:
            return find(visitor_id, latest or "")
    return sitting


def find_listed(visitor_id: str | None, match_id: str) -> Sitting:
    """A match with a pad and a record, which an invitation that nobody took up has not."""
    sitting = find(visitor_id, match_id)
    if not (sitting.match.traits.listed and sitting.match.was_dealt):
        raise MissingError
    return sitting


def find_deal(visitor_id: str | None, match_id: str, number: int) -> Sitting:
    sitting = find(visitor_id, match_id)
    if (deal := sitting.match.deals.filter(number=number).first()) is None:
        raise MissingError
    return replace(sitting, deal=deal)


def find_finished_deal(visitor_id: str | None, match_id: str, number: int) -> Sitting:
    """The only way to a deal's hidden cards, and it opens only once the deal is over."""
    sitting = find_deal(visitor_id, match_id, number)
    if sitting.dealt.finished_at is None:
        raise MissingError
    return sitting


def computer_series(visitor_id: str, table_id: str) -> str:
    """Where a new match against the computer belongs, when it is asked for at this table.

    A visitor's own series has their id. A merge brings another, which carries on beside it.
    """
    here = Match.objects.filter(pk=table_id, kind=Kind.COMPUTER, seats__visitor=visitor_id)
    return (table_id and here.values_list("series", flat=True).first()) or visitor_id


def open_computer_match(visitor_id: str | None, table_id: str = "") -> str | None:
    if visitor_id is None:
        return None
    series = computer_series(visitor_id, table_id)
    playing = Match.objects.filter(series=series, status=Match.Status.PLAYING)
    return playing.values_list("pk", flat=True).first()


def last_table(visitor: Visitor | None) -> Sitting | None:
    """Where the front page takes the visitor."""
    if visitor is None:
        return None
    with suppress(MissingError):
        sitting = find_table(visitor.pk, visitor.table)
        if sitting.match.status != Match.Status.CANCELLED:
            return sitting
    playing = open_computer_match(visitor.pk)
    return find_table(visitor.pk, playing) if playing else None
