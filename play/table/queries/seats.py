"""The one place where a match is looked up, and so where access is checked."""

import re
from contextlib import suppress
from dataclasses import replace

from django.db.models import Exists, OuterRef

from play.models import TOKEN, Deal, Match, Visitor
from play.models.kinds import TRAITS
from play.site.refusals import MissingError
from play.site.storage import prepared_sql
from play.table.storage.seated import SeatedMatch

# The condition on `deal_set` leaves out ordinary matches, and lets the database use its index.
_SETS_IN_PLAY = Match.objects.filter(deal_set__gt="", status=Match.Status.PLAYING)
FINISHED = Deal.objects.filter(
    ~Exists(_SETS_IN_PLAY.filter(deal_set=OuterRef("match__deal_set"))), finished_at__isnull=False
).order_by("number")
"""The deals that may be looked into: they are over, and nobody else has yet to play them."""


def is_held_back(match: Match) -> bool:
    """Whether someone may have yet to play this match's decks."""
    return bool(match.deal_set) and _SETS_IN_PLAY.filter(deal_set=match.deal_set).exists()


def find(visitor_id: str | None, match_id: str) -> SeatedMatch:
    found = (
        visitor_id
        and re.fullmatch(TOKEN, match_id)
        and prepared_sql.match_and_seats(visitor_id, match_id)
    )
    # A match stays stored when a host takes its feature away.
    if not found or found[0].kind not in TRAITS:
        raise MissingError
    return SeatedMatch(*found)


def find_table(visitor_id: str | None, match_id: str) -> SeatedMatch:
    """The match, or the one that has since taken its place at the table."""
    seated = find(visitor_id, match_id)
    if seated.match.ended:
        later = Match.objects.filter(series=seated.match.series, seats__visitor=visitor_id)
        latest = later.order_by("started_at").values_list("pk", flat=True).last()
        if latest != match_id:
            return find(visitor_id, latest or "")
    return seated


def find_listed(visitor_id: str | None, match_id: str) -> SeatedMatch:
    """A match with a pad and a record, which an invitation that nobody took up has not."""
    seated = find(visitor_id, match_id)
    if not (seated.match.traits.listed and seated.match.was_dealt):
        raise MissingError
    return seated


def find_deal(visitor_id: str | None, match_id: str, number: int) -> SeatedMatch:
    seated = find(visitor_id, match_id)
    if (deal := seated.match.deals.filter(number=number).first()) is None:
        raise MissingError
    return replace(seated, deal=deal)


def find_finished_deal(visitor_id: str | None, match_id: str, number: int) -> SeatedMatch:
    """The only way to a deal's hidden cards, and it opens only once the deal is over for all."""
    seated = find_deal(visitor_id, match_id, number)
    if seated.dealt.finished_at is None or is_held_back(seated.match):
        raise MissingError
    return seated


def last_table(visitor: Visitor | None) -> SeatedMatch | None:
    """Where the front page takes the visitor."""
    if visitor is None:
        return None
    with suppress(MissingError):
        seated = find_table(visitor.pk, visitor.table)
        if seated.match.status != Match.Status.CANCELLED:
            return seated
    # A visitor's own series, of matches against the computer, has their id.
    own = Match.objects.filter(series=visitor.pk, status=Match.Status.PLAYING)
    playing = own.values_list("pk", flat=True).first()
    return find_table(visitor.pk, playing) if playing else None


def finished_deals(match: Match) -> list[Deal]:
    return list(FINISHED.filter(match=match))


def last_finished_deals(match: Match, most: int) -> list[Deal]:
    """The oldest first. They are read through the match, so that none fetches it again."""
    return list((match.deals.all() & FINISHED).order_by("-number")[:most])[::-1]


def last_deal(series: str) -> Deal | None:
    """Of the latest match at a table, finished or not."""
    latest = Match.objects.filter(series=series).order_by("-started_at").values("pk")[:1]
    return Deal.objects.filter(match=latest).select_related("match").order_by("number").last()
