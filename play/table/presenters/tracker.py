"""The card tracker, from the seat's view alone."""

from typing import NamedTuple

from engine.card import DECK, RANKS, SUIT_SIGNS, mask_of
from engine.view import View


class Tracker(NamedTuple):
    mine: int
    discarded: int
    theirs: int

    @property
    def suits(self) -> list[tuple[str, tuple[str, ...]]]:
        """Each suit's sign, and where each of its cards is."""
        places = [
            next((name for name in self._fields if getattr(self, name) >> card & 1), "unseen")
            for card in DECK
        ]
        return [
            (sign, tuple(places[suit * len(RANKS) :][: len(RANKS)]))
            for suit, sign in enumerate(SUIT_SIGNS)
        ]


def tracker(view: View) -> Tracker:
    return Tracker(view.hand, mask_of(view.pile), view.theirs.holds)
