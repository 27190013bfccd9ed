"""Cards and their text form."""

import re
from collections.abc import Iterable

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SPADES = SUITS.index("S")
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
SUIT_SIGNS = "♣♦♥♠"


class Card(int):
    """One of the 52 cards. Its number is its bit in a hand mask: 13 * suit + rank."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        return self % 13

    @property
    def suit(self) -> int:
        return self // 13

    @property
    def value(self) -> int:
        return min(self % 13 + 1, 10)

    @property
    def index(self) -> str:
        """The rank as it is printed on the card."""
        return RANKS[self.rank].replace("T", "10")

    @property
    def label(self) -> str:
        """The short form for a sentence: 10♥."""
        return _LABELS[self]

    @property
    def name(self) -> str:
        return _NAMES[self]

    def __repr__(self) -> str:
        return _TEXTS[self]

    def __format__(self, spec: str) -> str:
        return format(_TEXTS[self], spec)

    def __bool__(self) -> bool:
        # The ace of clubs is number 0, and must not read as "no card".
        return True


_TEXTS = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK = tuple(Card(number) for number in range(52))
_LABELS = tuple(each.index + SUIT_SIGNS[each.suit] for each in DECK)
_NAMES = tuple(f"{rank} of {suit}" for suit in SUIT_NAMES for rank in RANK_NAMES)
_BIT = [1 << number for number in range(52)].__getitem__
_BY_TEXT = dict(zip(_TEXTS, DECK, strict=True))
# Phones put a variation selector after a suit sign to choose its colour form.
_TYPED = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def card(word: str) -> Card:
    """Read one card: `TH`, `10h` or `10♥`."""
    found = _BY_TEXT.get(word)
    if found is None:
        found = _BY_TEXT.get(word.translate(_TYPED).upper().replace("10", "T"))
    if found is None:
        raise ValueError(f"{word[:20]!r} is not a card")
    return found


def cards(words: str) -> tuple[Card, ...]:
    """Read different cards, separated by spaces or commas."""
    found = tuple(map(card, re.findall(r"[^\s,]+", words)))
    mask_of(found)
    return found


def text(some: Iterable[Card]) -> str:
    return " ".join([_TEXTS[each] for each in some])


def by_rank(each: Card) -> tuple[int, int]:
    return each % 13, each


def mask_of(some: Iterable[Card]) -> int:
    held = tuple(some)
    mask = sum(map(_BIT, held))
    # Adding a bit twice carries, which leaves fewer bits than cards.
    if mask.bit_count() != len(held):
        twice = next(each for place, each in enumerate(held) if each in held[:place])
        raise ValueError(f"{twice} is there twice")
    return mask


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards of a mask, by suit and then rank."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(DECK[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(found)
