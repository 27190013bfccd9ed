"""Where the cards come from."""

import secrets
from collections.abc import Callable
from random import SystemRandom

from engine.card import Card, text
from engine.round import shuffled
from engine.seal import SALT_BYTES
from play.models import Deal, Match

Dealer = Callable[[Match, int, int], Deal]
"""Makes a match's deal from its number and the seat that deals."""
DEALERS: dict[str, Dealer] = {}
"""By kind. Each feature adds its own as it is installed."""


def fresh_deck() -> tuple[Card, ...]:
    return shuffled(SystemRandom())


def first_dealer() -> int:
    return secrets.randbelow(2)


def new_deal(match: Match, number: int, dealer: int) -> Deal:
    salt = secrets.token_hex(SALT_BYTES)
    return Deal(match=match, number=number, dealer=dealer, deck=text(fresh_deck()), salt=salt)


def first_deal(match: Match) -> Deal:
    return new_deal(match, 1, first_dealer())


def next_deal(match: Match, number: int, dealer: int) -> Deal:
    return DEALERS[match.kind](match, number, dealer)
