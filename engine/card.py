"""Cards and their text form."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import StrEnum

from engine.bits import Mask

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
_BIT = {each: 1 << each for each in DECK}.__getitem__
_BY_TEXT = dict(zip(_TEXTS, DECK, strict=True))
_BY_TEXT |= {written.lower(): each for written, each in _BY_TEXT.items()}
_EITHER_WAY = _BY_TEXT | {written[::-1]: each for written, each in _BY_TEXT.items()}
# Phones put a variation selector after a suit sign to choose its colour form.
_TYPED = str.maketrans(SUIT_SIGNS + "♧♢♡♤❤", SUITS * 2 + "H", "\ufe0e\ufe0f")
# A dash does not separate cards, because 5H-7H may mean three of them.
_WORD = re.compile(r"""[^\s,;/|+&()\[\]{}"'`“”\u2018\u2019\u200b\ufeff\uff0c\uff1b、]+""")


class Misread(StrEnum):
    NOT_A_CARD = "not-a-card"
    TWICE = "twice"


class CardError(ValueError):
    """`word` is what was typed, cut short if it is long, or the card that is there twice."""

    def __init__(self, kind: Misread, word: str) -> None:
        self.kind, self.word = kind, word[:20]
        if kind is Misread.TWICE:
            super().__init__(f"{word} is there twice")
        else:
            super().__init__(f"{self.word!r} is not a card: write them like QS or 10h")


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).translate(_TYPED).upper().replace("10", "T")


def card(word: str) -> Card:
    """Read one card: `TH`, `10h`, `10♥` or `♥10`."""
    found = _BY_TEXT.get(word) or _EITHER_WAY.get(_plain(word))
    if found is None:
        raise CardError(Misread.NOT_A_CARD, word)
    return found


def cards(words: str) -> tuple[Card, ...]:
    """Read different cards, however they are listed: `QS KS`, `(♠Q; ♠K)`, `QsKs` or `Q ♠ K ♠`."""
    if not isinstance(words, str):
        raise ValueError(f'cards reads text, such as "QS 10h", not {type(words).__name__}')
    found = cards_as_listed(words)
    mask_of(found)
    return found


def cards_as_listed(words: str) -> tuple[Card, ...]:
    """As `cards`, but one may come twice, as in a list of what was thrown."""
    found: list[Card] = []
    unread = iter(_WORD.findall(words.rstrip().removesuffix(".")))
    for word in unread:
        found += [_BY_TEXT[word]] if word in _BY_TEXT else _cards_from(word, unread)
    return tuple(found)


def _cards_from(word: str, unread: Iterator[str]) -> list[Card]:
    """A word is one card, several run together, or half of one that the next word completes."""
    letters = _plain(word)
    if len(letters) == 1:
        letters += _plain(next(unread, ""))
    try:
        return [_EITHER_WAY[letters[start : start + 2]] for start in range(0, len(letters), 2)]
    except KeyError:
        raise CardError(Misread.NOT_A_CARD, word) from None


def text(some: Iterable[Card]) -> str:
    return " ".join([_TEXTS[each] for each in some])


def by_rank(each: Card) -> tuple[int, int]:
    return each % 13, each


def mask_of(some: Iterable[Card]) -> Mask:
    try:
        held = tuple(some)
        mask = sum(map(_BIT, held))
    except (KeyError, TypeError):
        raise ValueError('a hand is made of cards, such as cards("AS 2S 3S") gives') from None
    # Adding a bit twice carries, which leaves fewer bits than cards.
    if mask.bit_count() != len(held):
        twice = next(each for place, each in enumerate(held) if each in held[:place])
        raise CardError(Misread.TWICE, _TEXTS[twice])
    return mask


def cards_in(mask: Mask) -> tuple[Card, ...]:
    """The cards of a mask, by suit and then rank."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(DECK[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(found)
