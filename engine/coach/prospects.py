"""What the unseen cards could do for ten cards."""

from functools import cached_property
from itertools import combinations

from engine import bits
from engine.card import Card, cards_in
from engine.view import View


class Prospects:
    def __init__(self, view: View, kept: int) -> None:
        self.view, self.kept, self.deadwood = view, kept, bits.deadwood(kept)

    @cached_property
    def savings(self) -> dict[Card, int]:
        """Each unseen card that would meld and lower the deadwood, and by how much."""
        melding = cards_in(bits.outs(self.kept) & self.view.unseen)
        saved = {card: self.deadwood - self._after(card) for card in melding}
        return {card: points for card, points in saved.items() if points > 0}

    @cached_property
    def outs(self) -> int:
        return sum(1 << card for card in self.savings)

    @cached_property
    def gin_outs(self) -> int:
        if self.deadwood == 0:
            return self.view.unseen
        return sum(1 << card for card, saved in self.savings.items() if saved == self.deadwood)

    @cached_property
    def after_draw(self) -> dict[Card, int]:
        """The least deadwood after each unseen card, whether it melds or is merely low."""
        return {card: self._after(card) for card in cards_in(self.view.unseen)}

    @property
    def knock_outs(self) -> int:
        return sum(1 << card for card, left in self.after_draw.items() if left <= self.view.limit)

    @cached_property
    def fresh_outs(self) -> int:
        """The outs that would make a new meld of loose cards."""
        return self.outs & bits.outs(bits.loose_cards(self.kept))

    def ways(self, card: Card) -> int:
        """How many melds of three a card could still make with my loose cards and unseen ones."""
        bit = 1 << card
        near = bits.ranks_of(bit) | bits.beside(bit) | bits.beside(bits.beside(bit))
        partners = cards_in(near & ~bit & (self.view.unseen | bits.loose_cards(self.kept)))
        return sum(bool(bits.meldable(bit | 1 << a | 1 << b)) for a, b in combinations(partners, 2))

    def _after(self, card: Card) -> int:
        return bits.deadwood_after_discard(self.kept | 1 << card)
