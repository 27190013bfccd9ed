"""Proves that a knock wins the match whatever the other player holds."""

from collections.abc import Iterator
from functools import cache

from engine import bits
from engine.card import cards_in
from engine.rules import HAND_SIZE
from engine.view import View


def surely_wins(view: View, kept: int) -> bool:
    """Whether knocking with these ten cards, which are not gin, wins the match for certain."""
    if not view.deciding:
        return False
    margin = -((view.score[0] - view.rules.target) // view.multiplier)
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
