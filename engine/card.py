"""Cards and their text form."""

from collections.abc import Iterable

from engine.bits import Mask
from engine.card_words import RANKS as RANKS
from engine.card_words import SUIT_SIGNS as SUIT_SIGNS
from engine.typed_cards import CardError as CardError
from engine.typed_cards import Misread as Misread
from engine.typed_cards import read_cards

SUITS = "CDHS"
SPADES = SUITS.index("S")
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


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
_BY_TEXT |= {each.label: each for each in DECK}


def card(word: str) -> Card:
    """Read one card: `TH`, `10h`, `10♥` or `♥10`."""
    found = cards_as_listed(word)
    if len(found) != 1:
        raise CardError(Misread.NOT_A_CARD, word)
    return found[0]


def cards(words: str, language: str = "en", *, beside: str = "") -> tuple[Card, ...]:
    """Read different cards, however they are listed: `QS KS`, `♠KQ` or `queen of spades`.

    `language` adds its names and letters to the English ones. `beside` is the rest of the same
    form, which may show what a letter means: next to `8H`, a Spanish page's `7C` is a club.
    """
    if not isinstance(words, str):
        raise ValueError(f'cards reads text, such as "QS 10h", not {type(words).__name__}')
    found = cards_as_listed(words, language, beside=beside)
    mask_of(found)
    return found


def cards_as_listed(words: str, language: str = "en", *, beside: str = "") -> tuple[Card, ...]:
    """As `cards`, but one may come twice, as in a list of what was thrown."""
    split = words.split()
    # Every tap reads stored decks and the site's sentences, which are in the engine's own forms.
    if language == "en" and all(word in _BY_TEXT for word in split):
        return tuple([_BY_TEXT[word] for word in split])
    return tuple(DECK[number] for number in read_cards(words, language, beside))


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
