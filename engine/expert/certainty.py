"""What can be proved of a knock, whatever the other player holds."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from engine import bits
from engine.card import cards_in
from engine.rules import HAND_SIZE
from engine.view import View


class Knock(NamedTuple):
    """All that a showdown asks of the knocker's ten cards."""

    deadwood: int
    layoffs: frozenset[int]
    """Each card, or chain of cards, that they may hold and could lay off."""

    @staticmethod
    def of(view: View, kept: int) -> "Knock":
        possible = view.theirs.holds | view.unseen
        left = bits.deadwood(kept)
        return Knock(left, frozenset(_layoffs(kept, possible) if left else ()))

    def sure_gain(self, other: "Knock") -> int:
        """The least by which this knock's margin beats the other's. It may be negative."""
        only_here = reduce(or_, self.layoffs - other.layoffs, 0)
        return other.deadwood - self.deadwood - bits.value(only_here)

    def dominates(self, other: "Knock") -> bool:
        """Whether it can do better than the other, and cannot do worse."""
        gain = self.sure_gain(other)
        return gain > 0 or (gain == 0 and self.layoffs < other.layoffs)


def surely_wins(view: View, kept: int) -> bool:
    """Whether knocking with these ten cards, which are not gin, wins the match for certain."""
    needed = -((view.score[0] - view.rules.target) // view.multiplier)
    return view.deciding and surely_scores(view, kept, needed)


def surely_scores(view: View, kept: int, margin: int = 1) -> bool:
    """Whether such a knock wins the hand by at least this margin."""
    known = view.theirs.holds
    groups = [*_melds(known | view.unseen), *_layoffs(kept, known | view.unseen)]

    @cache
    def can_hold(must: int, free: int, places: int, budget: int) -> bool:
        """Whether `places` cards, `must` among them, can keep their deadwood within the budget."""
        if budget < 0 or bits.count(must) > places:
            return False
        next_card = must & -must
        if not must and sum(sorted(card.value for card in cards_in(free))[:places]) <= budget:
            return True
        if must and can_hold(must ^ next_card, free, places - 1, budget - bits.value(next_card)):
            return True
        return any(
            can_hold(must & ~group, free & ~group, places - bits.count(group), budget)
            for group in groups
            if group & next_card == next_card and not group & ~(must | free)
        )

    return not can_hold(known, view.unseen, HAND_SIZE, bits.deadwood(kept) + margin - 1)


def _melds(pool: int) -> Iterator[int]:
    # A run of six or more is two shorter ones.
    for card in cards_in(bits.in_runs(pool)):
        for length in (3, 4, 5):
            run = (1 << length) - 1 << card
            if card.rank + length <= 13 and run & pool == run:
                yield run
    for card in cards_in(bits.in_sets(pool)):
        group = pool & bits.ranks_of(1 << card)
        if group & -group == 1 << card:
            yield group
        if bits.count(group) == 4:
            yield group ^ 1 << card


def _layoffs(kept: int, pool: int) -> Iterator[int]:
    sets = bits.best_sets(kept)
    runs = bits.in_runs(kept ^ sets)
    yield from (1 << card for card in cards_in(bits.ranks_of(sets) & pool))
    for step in (bits.above, bits.below):
        for card in cards_in(step(runs) & pool):
            chain, link = 0, 1 << card
            while link:
                chain |= link
                yield chain
                link = step(link) & pool
