"""Where the pips go on each card's face, in a box of 100 by 140."""

from typing import NamedTuple

from engine.card import DECK, SUIT_NAMES, Card

LEFT, MIDDLE, RIGHT = 35, 50, 65
TOP, CENTRE, BOTTOM = 31, 70, 109


def _pairs(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


def _singles(*heights: int) -> list[tuple[int, int]]:
    return [(MIDDLE, y) for y in heights]


PIPS = {
    "2": _singles(TOP, BOTTOM),
    "3": _singles(TOP, CENTRE, BOTTOM),
    "4": _pairs(TOP, BOTTOM),
    "5": _pairs(TOP, BOTTOM) + _singles(CENTRE),
    "6": _pairs(TOP, CENTRE, BOTTOM),
    "7": _pairs(TOP, CENTRE, BOTTOM) + _singles(50),
    "8": _pairs(TOP, CENTRE, BOTTOM) + _singles(50, 90),
    "9": _pairs(TOP, 57, 83, BOTTOM) + _singles(CENTRE),
    "10": _pairs(TOP, 57, 83, BOTTOM) + _singles(44, 96),
}
FACING_RIGHT = {"JC", "QC", "JD", "QD", "JH", "QS"}
"""The courts whose figure leaves room for a pip on the right. The rest leave it on the left."""


class Face(NamedTuple):
    code: str
    rank: str
    suit: str
    pips: list[str]
    """An SVG transform for each pip. Those in the lower half are upside down."""


def _pips(card: Card) -> list[tuple[int, int]]:
    if card.index in "JQK":
        x = 70 if str(card) in FACING_RIGHT else 30
        return [(x, 29), (100 - x, 111)]
    return PIPS.get(card.index, [])


def _face(card: Card) -> Face:
    size = 0.65 if card.index in "JQK" else 0.76
    pips = [f"translate({x} {y})scale({-size if y > CENTRE else size})" for x, y in _pips(card)]
    return Face(str(card), card.index, SUIT_NAMES[card.suit], pips)


FACES = [_face(card) for card in DECK]
