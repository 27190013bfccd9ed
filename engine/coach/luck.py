"""What the cards gave a seat in a finished round, whatever it did with them."""

from enum import StrEnum
from typing import NamedTuple

from engine import bits
from engine.moves import Action
from engine.round import Round
from engine.view import view_of

CLEAR_DEAL = 8
"""Deals that differ by less deadwood than this count as even."""


class Fortune(StrEnum):
    BETTER = "better"
    EVEN = "even"
    """Much the same cards, or the better of the deal and the worse of the draws, or the reverse."""
    WORSE = "worse"


class Luck(NamedTuple):
    deadwood_dealt: int
    """Of eleven cards dealt, what the best discard would leave."""
    draws: int
    melding_draws: int


def luck(state: Round, seat: int) -> Luck:
    states = state.history()
    melded = [
        bits.outs(before.hands[seat]) >> card & 1
        for before, (mover, action, card) in zip(states, state.events, strict=False)
        if mover == seat and action is Action.DRAW and card is not None
    ]
    return Luck(view_of(states[0], seat).deadwood, len(melded), sum(melded))


def fortune(mine: Luck, theirs: Luck) -> Fortune:
    """How my cards compared with theirs. Only `WORSE` may be called losing to luck."""
    edge = _ahead(mine, theirs) - _ahead(theirs, mine)
    return Fortune.BETTER if edge > 0 else Fortune.WORSE if edge < 0 else Fortune.EVEN


def _ahead(one: Luck, other: Luck) -> bool:
    """Clearly the better of the deal or of the draws, and not behind in the other."""
    lower = other.deadwood_dealt - one.deadwood_dealt
    more = one.melding_draws - other.melding_draws
    as_often = one.melding_draws * other.draws >= other.melding_draws * one.draws
    if more > 0 and as_often:
        return lower > -CLEAR_DEAL
    return lower >= CLEAR_DEAL and more >= 0
