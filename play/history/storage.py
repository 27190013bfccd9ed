"""A hand of a checked record as text for an address, so that opening it stores nothing."""

from collections.abc import Sequence
from dataclasses import replace

from django.core import signing

from engine.card import cards, text
from engine.habits import KNOWN, STRANGER
from engine.house import differences, house_rules
from engine.match import Match as MatchState
from engine.moves import parse_moves
from play.review.storage import PlayedHand
from play.table.storage.conversions import moves_text

SALT = "play.hands"


def condensed(match: MatchState) -> MatchState:
    """The same score in a few lines: a seat's hands that went to the same games become one.

    Each hand's address holds the pad before it, which must not grow with the record.
    """
    sums: dict[tuple[int, tuple[int, ...]], int] = {}
    for (seat, points, *_), places in zip(match.pad, match.tally.entered, strict=True):
        if seat is not None:
            # Put back at the end, as the latest may be the hand that closed a game.
            sums[seat, places] = sums.pop((seat, places), 0) + points
    return replace(match, pad=tuple((seat, points) for (seat, _), points in sums.items()))


def pack(hand: PlayedHand, levels: Sequence[str]) -> str:
    """It is signed, so whatever comes back has been through the checker.

    `levels` are by seat, and blank for a person.
    """
    rules, scored, final = hand.before.rules, hand.before.pad, hand.final
    deck = text(final.deck).replace(" ", "")
    parts = [rules.name, differences(rules), scored, final.dealer, deck, moves_text(final), hand.me]
    return signing.Signer(salt=SALT).sign_object([*parts, *levels], compress=True)


def unpack(packed: str) -> PlayedHand | None:
    try:
        parts = signing.Signer(salt=SALT).unsign_object(packed)
    except signing.BadSignature:
        return None
    name, changes, pad, dealer, deck, moves, me, *levels = parts
    before = MatchState(house_rules(name, changes), dealer, tuple(map(tuple, pad)))
    final = before.deal(cards(deck))
    for move in parse_moves(moves):
        final = final.play(move)
    # The addresses of release 1.1 name no levels.
    habits = tuple(KNOWN.get(level, STRANGER) for level in levels or ("", ""))
    return PlayedHand(before, final, final.result(), me, habits=habits)
