"""A deal's seal and, once the hand is over, the text behind it."""

from functools import lru_cache
from typing import NamedTuple

from engine import seal as sealing
from engine.card import cards
from play.table.storage.seated import SeatedMatch


class Seal(NamedTuple):
    match_id: str
    number: int
    seal: str
    proof: str
    """Empty until the hand is over."""
    arranged: bool = False


def seal(seated: SeatedMatch, *, set_is_over: bool = False) -> Seal:
    """A deck that other matches share stays secret, unless the caller knows that all have ended."""
    deal, arranged = seated.dealt, seated.match.traits.arranged
    if arranged or not deal.salt:
        return Seal(deal.match_id, deal.number, "", "", arranged)
    over = deal.finished_at and (set_is_over or not seated.match.deal_set)
    revealed = sealing.proof(deal.salt, cards(deal.deck)) if over else ""
    return Seal(deal.match_id, deal.number, _hashed(deal.salt, deal.deck), revealed)


@lru_cache(maxsize=2048)
def _hashed(salt: str, deck: str) -> str:
    return sealing.seal(salt, cards(deck))
