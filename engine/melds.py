"""The best arrangement of a hand."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from engine import bits
from engine.bits import Mask
from engine.card import Card, by_rank, cards_in, mask_of

Meld = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Arrangement:
    melds: tuple[Meld, ...]
    loose: tuple[Card, ...]
    """The cards in no meld, lowest first."""
    deadwood: int


class BestMelds:
    """A hand's least deadwood. The melds take longer to find, so they wait until asked for."""

    __slots__ = ("_hand", "deadwood")

    def __init__(self, hand: Mask) -> None:
        self._hand, self.deadwood = hand, bits.deadwood(hand)

    @property
    def melds(self) -> tuple[Meld, ...]:
        return arrange(self._hand).melds

    @property
    def loose(self) -> tuple[Card, ...]:
        return arrange(self._hand).loose

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BestMelds) and self._hand == other._hand

    def __hash__(self) -> int:
        return hash(self._hand)

    def __repr__(self) -> str:
        return f"BestMelds(melds={self.melds}, loose={self.loose}, deadwood={self.deadwood})"


def best_melds(hand: Iterable[Card]) -> BestMelds:
    """Arrange cards for the least deadwood, and then to offer the fewest lay-offs."""
    return BestMelds(mask_of(hand))


@lru_cache(maxsize=4096)
def arrange(hand: Mask) -> Arrangement:
    sets = bits.best_sets(hand)
    runs = bits.in_runs(hand ^ sets)
    loose = hand ^ sets ^ runs
    melds = []
    while sets:
        group = sets & bits.ranks_of(sets & -sets)
        melds.append(cards_in(group))
        sets ^= group
    while runs:
        run = runs & -runs
        while longer := bits.above(run) & runs & ~run:
            run |= longer
        melds.append(cards_in(run))
        runs ^= run
    melds.sort(key=lambda meld: by_rank(meld[0]))
    return Arrangement(tuple(melds), tuple(sorted(cards_in(loose), key=by_rank)), bits.value(loose))


def is_set(meld: Meld) -> bool:
    return meld[0].rank == meld[1].rank
