"""A match between strangers: seating them, leaving, and never meeting again."""

from django.db import transaction

from engine.rules import Rules
from play.models import Block, Kind, Match, Seat, Visitor, new_token
from play.models.tokens import token_for
from play.queries import strangers as queries
from play.services import clocks, dealing, matches, moves, timekeeping, visitors
from play.services.commits import nudge, save_seat, skip_to_the_end
from play.services.refusals import RefusedError, Why, unless_overtaken
from play.storage import conversions
from play.storage.sitting import Sitting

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


def alias(visitor_id: str) -> str:
    """What strangers call a visitor. It stays the same, and says nothing about them."""
    number = int(token_for("aliases", visitor_id), 16)
    firsts, seconds = FIRST_NAMES.split(), SECOND_NAMES.split()
    number, first = divmod(number, len(firsts))
    return f"{firsts[first]} {seconds[number % len(seconds)]}"


def seat(*visitor_ids: str) -> Sitting:
    """Deal two visitors a match of Standard to 100, on the clock. The caller locks the queue."""
    match = Match(
        kind=Kind.STRANGER,
        series=new_token(),
        rules=conversions.rules_json(Rules()),
        clock=clocks.new_clock(),
    )
    first, second = (
        Seat(match=match, index=index, visitor_id=each, name=alias(each))
        for index, each in enumerate(visitor_ids)
    )
    dealt = Sitting(match, first, second, dealing.first_deal(match))
    return matches.save_new(moves.play_on(dealt, dealt.state))


def resign(sitting: Sitting) -> Sitting:
    moves.require_play(sitting)
    with transaction.atomic():
        timekeeping.forfeit(sitting.match, sitting.seat, Match.Status.RESIGNED)
        return skip_to_the_end(sitting)


def require_both_free(sitting: Sitting) -> None:
    """A rematch has a clock, so it needs both at the table. The caller locks the queue."""
    seat, other = sitting.seat, sitting.other
    elsewhere = queries.rated_match(seat.visitor_id) or queries.rated_match(other.visitor_id)
    if elsewhere or not sitting.other_is_connected or queries.has_blocked(seat, other):
        raise RefusedError(Why.OPPONENT_GONE)


def block(sitting: Sitting) -> Sitting:
    seat, other = sitting.seat, sitting.other
    if seat.visitor_id and other.visitor_id:
        with unless_overtaken():
            nudge(sitting.match.pk)
            visitors.hold(seat.visitor_id)
            wish = Block(visitor_id=seat.visitor_id, other_id=other.visitor_id)
            Block.objects.bulk_create([wish], ignore_conflicts=True)
            mine = Block.objects.filter(visitor=seat.visitor_id)
            surplus = mine.order_by("-at").values_list("pk", flat=True)[MOST_BLOCKS:]
            mine.filter(pk__in=list(surplus)).delete()
            seat.wants_rematch = False
            save_seat(seat, "wants_rematch")
    return sitting


def unblock(sitting: Sitting) -> Sitting:
    Block.objects.filter(visitor=sitting.seat.visitor_id, other=sitting.other.visitor_id).delete()
    return sitting


def forget_blocks(visitor: Visitor) -> None:
    visitor.blocks.all().delete()
