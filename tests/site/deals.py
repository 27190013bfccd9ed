"""Stacked decks. In each, the non-dealer can end the hand at once with `OUT`."""

from tests.support.positions import position

OUT = "take, knock KC"
NEARLY_GIN = "AS 2S 3S 4S 8C 8D 8H TD JD KC"
NEARLY_FIVE = "AS 2S 3S 8C 8D 8H TD JD 5H KC"
JUNK = "2C 4D 6H 9S JH KS 5C 7D QC 3H"
"""66 deadwood, with nothing to lay off."""


def deck(first, second, upcard="QD", **more):
    return position(first, second, upcard=upcard, **more).deck


GIN = deck(NEARLY_GIN, JUNK, stock="9H 7S")
"""25 + 66 = 91 to the non-dealer."""
KNOCK = deck(NEARLY_FIVE, JUNK, stock="9H 7S")
"""66 − 5 = 61 to the non-dealer."""
NARROW = deck(NEARLY_FIVE, "2C 3C 4C 6D 6H 6S JH QH KH 7C")
"""7 − 5 = 2 to the non-dealer."""
UNDERCUT = deck(NEARLY_FIVE, "2C 3C 4C 6D 6H 6S JH QH KH AD")
"""25 + 5 − 1 = 29 to the dealer."""
