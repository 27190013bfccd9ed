"""The defender's best answer to a knock."""

from collections.abc import Sequence

from engine import bits
from engine.bits import Mask
from engine.card import Card, cards_in, mask_of
from engine.melds import Arrangement, Meld, arrange, is_set

Layoffs = tuple[tuple[Card, ...], ...]
"""For each of the knocker's melds, the cards laid off on it."""


def best_defence(hand: Mask, melds: Sequence[Meld]) -> tuple[Arrangement, Layoffs]:
    """Choose the defender's melds and lay-offs together, for the least deadwood."""
    runs = mask_of(each for meld in melds if not is_set(meld) for each in meld)
    sets = mask_of(each for meld in melds if is_set(meld) for each in meld)
    laid = bits.best_layoffs(hand, runs, bits.ranks_of(sets))
    kept = arrange(hand ^ laid)
    added = dict.fromkeys(melds, 0)
    # Runs come first: a card that fits a set too may be the link in a chain.
    for meld in sorted(melds, key=is_set):
        reach = bits.ranks_of if is_set(meld) else bits.beside
        while more := laid & reach(mask_of(meld) | added[meld]):
            added[meld] |= more
            laid ^= more
    return kept, tuple(cards_in(mask) for mask in added.values())
