"""A hand of a checked record as text for an address, so that opening it stores nothing."""

from django.core import signing

from engine.card import cards
from engine.house import differences, house_rules
from engine.match import Match as MatchState
from engine.moves import parse_moves
from play.storage.conversions import moves_text
from play.storage.played import PlayedHand

SALT = "play.hands"


def pack(hand: PlayedHand) -> str:
    """It is signed, so whatever comes back has been through the checker."""
    rules, final = hand.before.rules, hand.final
    scored = [line for line in hand.before.pad if line[0] is not None]
    deck = "".join(map(str, final.deck))
    parts = [rules.name, differences(rules), scored, final.dealer, deck, moves_text(final), hand.me]
    return signing.Signer(salt=SALT).sign_object(parts, compress=True)


def unpack(packed: str) -> PlayedHand | None:
    try:
        parts = signing.Signer(salt=SALT).unsign_object(packed)
    except signing.BadSignature:
        return None
    name, changes, pad, dealer, deck, moves, me = parts
    before = MatchState(house_rules(name, changes), dealer, tuple(map(tuple, pad)))
    final = before.deal(cards(deck))
    for move in parse_moves(moves):
        final = final.play(move)
    return PlayedHand(before, final, final.result(), me)
