"""A match between strangers: seating them, leaving, and never meeting again."""

from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from engine.rules import Rules
from play.models import Block, Match, Seat, Visitor, new_token
from play.models.tokens import token_for
from play.site.refusals import RefusedError, StaleError, unless_overtaken
from play.site.services import merging, visitors
from play.strangers import KIND, queries
from play.table.queries.elsewhere import rated_match
from play.table.services import clocks, dealing, matches, moves, timekeeping
from play.table.services.commits import nudge, save_seat, skip_to_the_end
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch

MOST_BLOCKS = 200
"""One more, and the oldest is forgotten."""
# Proper names, the same in every language. No pair of them is a word for a person or a machine.
FIRST_NAMES = """
    Amber Aspen Autumn Birch Cedar Clover Coral Cotton Elm Fern Garnet Hazel Heather Holly
    Indigo Ivy Jade Juniper Laurel Linden Maple Meadow Olive Opal Pearl River Rowan Saffron Sage
    Silver Velvet Willow
"""
SECOND_NAMES = """
    Badger Crane Curlew Dolphin Dove Falcon Finch Fox Gazelle Hare Heron Ibis Kestrel Lark
    Linnet Lynx Marten Merlin Oriole Osprey Otter Owl Panda Plover Puffin Raven Robin Seal
    Sparrow Swan Swift Wren
"""

OPPONENT_GONE = gettext_lazy("The other player has left the table.")


def alias(visitor_id: str) -> str:
    """What strangers call a visitor. It stays the same, and says nothing about them."""
    number = int(token_for("aliases", visitor_id), 16)
    firsts, seconds = FIRST_NAMES.split(), SECOND_NAMES.split()
    number, first = divmod(number, len(firsts))
    return f"{firsts[first]} {seconds[number % len(seconds)]}"


def seat(*visitor_ids: str) -> SeatedMatch:
    """Deal two visitors a match of Standard to 100, on the clock. The caller locks the queue."""
    match = Match(
        kind=KIND,
        series=new_token(),
        rules=conversions.rules_json(Rules()),
        clock=clocks.new_clock(),
    )
    first, second = (
        Seat(match=match, index=index, visitor_id=each, name=alias(each))
        for index, each in enumerate(visitor_ids)
    )
    dealt = SeatedMatch(match, first, second, dealing.first_deal(match))
    return matches.save_new(moves.play_on(dealt, dealt.state))


def resign(seated: SeatedMatch) -> SeatedMatch:
    moves.require_play(seated)
    with transaction.atomic():
        timekeeping.forfeit(seated.match, seated.seat, Match.Status.RESIGNED)
        return skip_to_the_end(seated)


def require_both_free(seated: SeatedMatch) -> None:
    """A rematch has a clock, so it needs both at the table. The caller locks the queue."""
    seat, other = seated.seat, seated.other
    elsewhere = rated_match(seat.visitor_id) or rated_match(other.visitor_id)
    if elsewhere or not seated.other_is_connected or queries.has_blocked(seat, other):
        raise RefusedError(OPPONENT_GONE)


def block(seated: SeatedMatch) -> SeatedMatch:
    seat, other = seated.seat, seated.other
    if seat.visitor_id and other.visitor_id:
        with unless_overtaken():
            nudge(seated.match.pk)
            visitors.hold(seat.visitor_id)
            wish = Block(visitor_id=seat.visitor_id, other_id=other.visitor_id)
            Block.objects.bulk_create([wish], ignore_conflicts=True)
            mine = Block.objects.filter(visitor=seat.visitor_id)
            surplus = mine.order_by("-at").values_list("pk", flat=True)[MOST_BLOCKS:]
            mine.filter(pk__in=list(surplus)).delete()
            seat.wants_rematch = False
            save_seat(seat, "wants_rematch")
    return seated


def unblock(seated: SeatedMatch) -> SeatedMatch:
    Block.objects.filter(visitor=seated.seat.visitor_id, other=seated.other.visitor_id).delete()
    return seated


def forget_blocks(visitor: Visitor) -> None:
    visitor.blocks.all().delete()


def resign_all(visitor_ids: list[str]) -> None:
    """Before an erasure, while they still have a rating. If a move comes first, the clock runs."""
    seats = Seat.objects.filter(visitor__in=visitor_ids, match__kind=KIND)
    for seat in seats.filter(match__status=Match.Status.PLAYING).select_related("match"):
        with suppress(StaleError), unless_overtaken():
            timekeeping.forfeit(seat.match, seat, Match.Status.RESIGNED)


def merge_blocks(rows: QuerySet[Block], field: str, kept: Visitor) -> None:
    """Nobody avoids themselves, nor anyone twice."""
    opposite = "other" if field == "visitor" else "visitor"
    rows.filter(**{opposite: kept}).delete()
    merging.one_for_each(opposite)(rows, field, kept)
