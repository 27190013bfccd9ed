"""Reads cards as people type them.

Some letters have several meanings: on a Spanish page, C may be clubs or corazones. So the text is
read once for each choice of meanings, and is accepted only if the readings that make sense agree.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from functools import cache
from itertools import pairwise, product, zip_longest
from typing import NamedTuple

from engine.card_words import RANKS, SUIT_SIGNS, VOCABULARIES, Vocabulary
from engine.typed_text import plain

DASH, COMMA = "-", ","
_DASHES = re.compile(r"[-\u2010-\u2015\u2212\u30fc~]+|\.{2,}")
_COMMAS = r""",;./|+&()\[\]{}"'`“”„«»\u2018\u2019\uff0c\uff1b\u060c\u061b、。\r\n"""
_WORD = re.compile(rf"(?P<word>(?:[^{_COMMAS}\s:\u200b]|\.{{2,}}(?=\w))+)|[{_COMMAS}]")
_ENGLISH_PAIRS = re.compile(r"(?:(?:10|[2-9atjqk])[cdhs])+")


class Misread(StrEnum):
    NOT_A_CARD = "not-a-card"
    NO_SUIT = "no-suit"
    NO_RANK = "no-rank"
    RANGE = "range"
    AMBIGUOUS = "ambiguous"
    TWICE = "twice"


_ENGLISH = {
    Misread.NOT_A_CARD: "{word!r} is not a card: write them like QS or 10h",
    Misread.NO_SUIT: "{word!r} has no suit: write cards like QS or 10h",
    Misread.NO_RANK: "{word!r} has no rank: write cards like QS or 10h",
    Misread.RANGE: "{word!r} may mean the cards between too: list each, like QS or 10h",
    Misread.AMBIGUOUS: "{word!r} may mean {options}: write it like that",
    Misread.TWICE: "{word} is there twice",
}


class CardError(ValueError):
    """`word` is what was typed, cut short if it is long, or the card that is there twice.

    `options` are the things that an ambiguous word may mean, as labels: `7♣` and `7♥`.
    """

    def __init__(self, kind: Misread, word: str, options: tuple[str, ...] = ()) -> None:
        self.kind, self.word, self.options = kind, word[:20], options
        super().__init__(_ENGLISH[kind].format(word=self.word, options=" or ".join(options)))


class Word(NamedTuple):
    typed: str
    parts: tuple[str, ...]
    """Its names, letters, signs and dashes."""


class Found(NamedTuple):
    rank: str
    suit: str
    word: str
    after_dash: bool


def read_cards(typed: str, language: str, beside: str = "") -> list[int]:
    """The cards' numbers, in order. `beside` is any other text by the same writer."""
    if language not in VOCABULARIES:
        raise ValueError(f"the language must be one of {', '.join(VOCABULARIES)}")
    words, others = _words(typed, language), list[Word]()
    with suppress(CardError):
        others = _words(beside, language)
    readings, fitting, failures = [], [], []
    for reader in _readers(VOCABULARIES[language], words + others):
        try:
            readings.append(reader.read(words))
        except CardError as error:
            failures.append((reader.words_read, error))
            continue
        with suppress(CardError):
            reader.read(others)
            fitting.append(readings[-1])
    if not readings:
        raise max(failures, key=lambda failure: failure[0])[1]
    found = _agreed(fitting or readings)
    return [13 * SUIT_SIGNS.index(each.suit) + RANKS.index(each.rank) for each in found]


def _agreed(readings: list[list[Found]]) -> list[Found]:
    for place in zip_longest(*readings):
        found = [each for each in place if each]
        if len({each and each[:2] for each in place}) > 1:
            labels = {each.rank.replace("T", "10") + each.suit for each in found}
            raise CardError(Misread.AMBIGUOUS, found[0].word, tuple(sorted(labels)))
    return readings[0]


@cache
def _part_pattern(language: str) -> re.Pattern[str]:
    words, suit_letters, _ = VOCABULARIES[language]
    known = {DASH, *words, *(letter for letters in suit_letters for letter in letters)}
    # 12 is not an ace and a two, and the "as" in ASKH is not the word for an ace.
    guarded = {"1": "(?<![0-9])1(?![0-9])", "as": "as(?![a-z0-9])"}
    longest_first = sorted(known, key=len, reverse=True)
    return re.compile("|".join(guarded.get(part, re.escape(part)) for part in longest_first))


def _words(typed: str, language: str) -> list[Word]:
    words = []
    for match in _WORD.finditer(typed):
        text = _DASHES.sub(DASH, plain(match[0]))
        if not match["word"]:
            words.append(Word(match[0], (COMMA,)))
        elif text and text not in VOCABULARIES[language].fillers:
            parts = tuple(_part_pattern(language).findall(text))
            if "".join(parts) != text:
                raise CardError(Misread.NOT_A_CARD, match[0])
            words.append(Word(match[0], parts))
    return words


def _readers(vocabulary: Vocabulary, words: list[Word]) -> Iterator["Reader"]:
    """One for each choice of meanings."""
    used = sorted({part for word in words for part in word.parts} - {DASH, COMMA})
    for letters in vocabulary.suit_letters:
        meanings = [[*letters.get(part, ""), *vocabulary.words.get(part, "")] for part in used]
        if "as" in used and "s" in letters:
            meanings[used.index("as")].append("A♠")
        for chosen in product(*(each or [""] for each in meanings)):
            yield Reader(vocabulary, letters, dict(zip(used, chosen, strict=True)))


class Reader:
    """Pairs ranks with suits, under one choice of meanings.

    A suit follows its ranks (`234c`, `7 and 8 of hearts`) or leads them (`♥KQJ`, `Herz Dame`).
    """

    def __init__(
        self, vocabulary: Vocabulary, suit_letters: dict[str, str], meanings: dict[str, str]
    ) -> None:
        self.names, self.suit_letters = vocabulary.words, suit_letters
        self.meanings = meanings | {DASH: DASH, COMMA: COMMA}

    def read(self, words: list[Word]) -> list[Found]:
        self.found: list[Found] = []
        self.ranks: list[Found] = []
        self.suit = self.suit_word = ""
        self.after_dash = self.after_comma = False
        self.words_read = 0
        self.a_suit_stands_alone = any(self._names_a_suit(it) for it in words if len(it.parts) == 1)
        for word in words:
            self._read_word(word)
            self.words_read += 1
        self._end_group()
        for before, after in pairwise(self.found):
            apart = abs(RANKS.index(before.rank) - RANKS.index(after.rank))
            if after.after_dash and before.suit == after.suit and apart > 1:
                both = dict.fromkeys((before.word.strip(DASH), after.word.strip(DASH)))
                raise CardError(Misread.RANGE, DASH.join(both))
        return self.found

    def _read_word(self, word: Word) -> None:
        symbols = self._symbols(word)
        ranks = sum(symbol in RANKS for symbol in symbols)
        if ranks and any(symbol in SUIT_SIGNS for symbol in symbols):
            # This word is whole cards, so it completes none before it.
            self._end_group()
        # A range has two ends, so in a longer chain the dashes only separate.
        chain = ranks > 2 and symbols.count(DASH) > 1
        for symbol in symbols:
            if symbol in RANKS:
                self._add_rank(symbol, word)
            elif symbol in SUIT_SIGNS:
                self._add_suit(symbol, word)
            elif symbol == COMMA and self.suit:
                self._end_group()
            elif symbol == DASH:
                inside_card = self.suit and not self.ranks
                self.after_dash = not (chain or inside_card or self.after_comma)
            self.after_comma = symbol == COMMA

    def _names_a_suit(self, word: Word) -> bool:
        return any(self.names.get(part, "?") in SUIT_SIGNS for part in word.parts)

    def _symbols(self, word: Word) -> str:
        """The word's meaning. Its shape may settle a letter that is both a rank and a suit."""
        parts, names, letters = word.parts, self.names, self.suit_letters
        # The D is a queen in `♥BDK`, and in `♥ B D K` too.
        suit_is_named = self._names_a_suit(word) or (self.a_suit_stands_alone and len(parts) == 1)
        one_pair = len(parts) == 2 and parts[0] in names and parts[1] in letters
        paired = one_pair or ("c" in letters and _ENGLISH_PAIRS.fullmatch("".join(parts)))
        symbols = []
        for place, part in enumerate(parts):
            symbol = self.meanings[part]
            if part in names and part in letters:
                if suit_is_named or (place == 0 and len(parts) > 1):
                    symbol = names[part]
                elif paired:
                    symbol = letters[part] if place % 2 else names[part]
            if not symbol:
                raise CardError(Misread.NOT_A_CARD, word.typed)
            symbols.append(symbol)
        return "".join(symbols)

    def _add_rank(self, rank: str, word: Word) -> None:
        if any(each.rank == rank for each in self.ranks):
            raise CardError(Misread.NOT_A_CARD if self.suit else Misread.NO_SUIT, word.typed)
        if self.ranks and self.ranks[-1].word in ("a", "à") and not self.suit:
            # In "a queen of spades" and "5 à 7 de cœur", it is no ace.
            raise CardError(Misread.NO_SUIT, self.ranks[-1].word)
        self.ranks.append(Found(rank, "", word.typed, self.after_dash))
        self.after_dash = False

    def _add_suit(self, suit: str, word: Word) -> None:
        if self.ranks and not self.suit and not self.after_comma:
            self.suit, self.after_dash = suit, False
            self._end_group()
        else:
            self._end_group()
            self.suit, self.suit_word = suit, word.typed

    def _end_group(self) -> None:
        if self.ranks and not self.suit:
            raise CardError(Misread.NO_SUIT, self.ranks[0].word)
        if self.suit and not self.ranks:
            raise CardError(Misread.NO_RANK, self.suit_word)
        self.found += [each._replace(suit=self.suit) for each in self.ranks]
        self.ranks, self.suit = [], ""
