"""What people call ranks and suits, in each language of the site.

A meaning is one character: a rank from `A23456789TJQK`, or a suit's sign. Words are in lower case
and without accents, as the reader makes them. English is understood on every page.
"""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUIT_SIGNS = "♣♦♥♠"


class Vocabulary(NamedTuple):
    words: dict[str, str]
    """Names, signs and the letters of ranks, each with every meaning that it may have."""
    suit_letters: tuple[dict[str, str], ...]
    """The ways to write suits as letters. A list of cards keeps to one of them."""
    fillers: frozenset[str]
    """Words that are passed over, such as the "of" in "queen of spades"."""


def _names(meanings: str, names: str) -> dict[str, str]:
    """One group of names for each meaning, with slashes inside a group."""
    groups = zip(meanings, names.split(), strict=True)
    return {name: meaning for meaning, group in groups for name in group.split("/")}


_ENGLISH = (
    _names(RANKS, "a 2 3 4 5 6 7 8 9 10/t j q k")
    | _names(RANKS, "ace two three four five six seven eight nine ten jack queen king")
    | _names(SUIT_SIGNS, "♣/♧ ♦/♢ ♥/♡/❤ ♠/♤")
    | _names(SUIT_SIGNS, "club/clubs diamond/diamonds heart/hearts spade/spades")
)
_CDHS = _names(SUIT_SIGNS, "c d h s")
_FILLERS = frozenset({"of", "and", "the"})

VOCABULARIES = {
    "en": Vocabulary(_ENGLISH, (_CDHS,), _FILLERS),
    "es": Vocabulary(
        _ENGLISH
        | _names(
            RANKS,
            "as/1 dos tres cuatro cinco seis siete ocho nueve diez jota/sota reina/dama/d rey",
        )
        | _names(SUIT_SIGNS, "trebol/treboles diamante/diamantes corazon/corazones pica/picas")
        | {"espadas": "♠"}
        | {"r": "QK"},
        (_CDHS, _names(SUIT_SIGNS, "t d c p"), _names(SUIT_SIGNS, "t d h s/p")),
        _FILLERS | {"de", "y", "el", "la"},
    ),
    "fr": Vocabulary(
        _ENGLISH
        | _names(RANKS, "as/1 deux trois quatre cinq six sept huit neuf dix valet/v dame/d roi/r")
        | _names(SUIT_SIGNS, "trefle/trefles carreau/carreaux coeur/coeurs pique/piques"),
        (_CDHS, {"t": "♣", "c": "♦♥", "p": "♠"}, _names(SUIT_SIGNS, "t d h s/p")),
        _FILLERS | {"de", "et", "le", "la", "l"},
    ),
    "de": Vocabulary(
        _ENGLISH
        | _names(RANKS[:10], "as/ass zwei drei vier funf/fuenf sechs sieben acht neun zehn")
        | _names(RANKS[10:], "bube/b dame/d konig/koenig")
        | _names(SUIT_SIGNS, "kreuz/treff karo herz pik"),
        (_names(SUIT_SIGNS, "c d h s/p"),),
        _FILLERS | {"und"},
    ),
}
