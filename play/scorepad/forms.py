"""Reads a hand that was played with real cards: from its two counts, or from the cards."""

from collections.abc import Mapping
from typing import Any

from django.forms import ValidationError

from engine import best_melds, settle
from engine.card import CardError
from engine.counts import MOST_DEADWOOD, CountError
from engine.rules import HAND_SIZE, Rules
from engine.scoring import Result
from engine.seats import Seat
from play.scorepad import wording as words
from play.scorepad.presenters import WALL
from play.scorepad.storage import EnteredHand, Sheet
from play.site.forms import small_number
from play.site.wording import cards as cards_words
from play.table.forms import CardsField
from play.table.storage.conversions import BIG_GIN
from play.table.wording import third_person

Typed = Mapping[str, Any]
NO_COUNT = -1
"""The engine refuses it, and says what the count may be."""


def knocker_in(typed: Typed) -> Seat:
    if typed.get("knocker") not in ("0", "1"):
        raise ValidationError(words.no_knocker())
    return int(typed["knocker"])


def _count(typed: str) -> int:
    number = small_number(typed.strip())
    return NO_COUNT if number is None else number


def _possible(typed: Typed, rules: Rules, counts: tuple[int, int], big_gin: bool) -> EnteredHand:
    upcard = small_number(typed.get("upcard")) if rules.upcard_sets_limit else None
    spade = rules.spades_double and bool(typed.get("spade"))
    hand = EnteredHand(knocker_in(typed), *counts, big_gin, upcard, spade)
    try:
        hand.result(rules)
    except CountError as error:
        raise ValidationError(words.impossible(error, hand.knocker_count)) from None
    return hand


def hand_in(typed: Typed, rules: Rules) -> EnteredHand:
    if typed.get("knocker") == WALL:
        return EnteredHand()
    big_gin = typed.get("count") == BIG_GIN
    counts = 0 if big_gin else _count(typed.get("count", "")), _count(typed.get("against", ""))
    return _possible(typed, rules, counts, big_gin)


def laid_out(typed: Typed, sheet: Sheet) -> Result:
    """The best melds and lay-offs, even of a knock that is over the limit, which they will show."""
    knocker, names = knocker_in(typed), third_person.names(sheet.names)
    held = [CardsField().clean(typed.get(f"cards{seat}")) for seat in (0, 1)]
    any_knock = Rules(knock_limit=MOST_DEADWOOD, big_gin=True)
    try:
        for seat, cards in enumerate(held):
            may_be_big = seat == knocker and sheet.rules.big_gin and len(cards) == HAND_SIZE + 1
            if len(cards) != HAND_SIZE and not (may_be_big and best_melds(cards).deadwood == 0):
                raise ValidationError(words.not_ten_cards(names[seat], len(cards)))
        return settle(held[knocker], held[1 - knocker], any_knock)
    except CardError as error:
        raise ValidationError(cards_words.misread(error)) from None


def hand_shown(typed: Typed, rules: Rules, shown: Result) -> EnteredHand:
    return _possible(typed, rules, (shown.knocker_deadwood, shown.defender_deadwood), shown.big_gin)
