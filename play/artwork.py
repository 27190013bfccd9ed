"""Where the indices, pips and emblems go on each card's face, in a box of 100 by 140."""

from typing import NamedTuple

from engine.card import DECK, SUIT_NAMES, Card

LEFT, MIDDLE, RIGHT = 35, 50, 65
TOP, CENTRE, BOTTOM = 28, 70, 112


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
    "7": _pairs(TOP, CENTRE, BOTTOM) + _singles(49),
    "8": _pairs(TOP, CENTRE, BOTTOM) + _singles(49, 91),
    "9": _pairs(TOP, 56, 84, BOTTOM) + _singles(CENTRE),
    "10": _pairs(TOP, 56, 84, BOTTOM) + _singles(42, 98),
}


class Face(NamedTuple):
    number: int
    code: str
    rank: str
    suit: str
    pips: list[str]
    """An SVG transform for each pip. Those in the lower half are upside down."""


def _face(card: Card) -> Face:
    pips = [
        f"translate({x} {y})scale({'-.88' if y > CENTRE else '.88'})"
        for x, y in PIPS.get(card.index, [])
    ]
    return Face(int(card), str(card), card.index, SUIT_NAMES[card.suit], pips)


FACES = [_face(card) for card in DECK]
