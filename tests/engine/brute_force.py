"""The rules of melding, tried exhaustively on sets of cards. It shares no code with the solver."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from engine.card import DECK, Card

Group = frozenset[Card]


def points(cards: Iterable[Card]) -> int:
    return sum(min(card.rank + 1, 10) for card in cards)


def is_meld(cards: Collection[Card]) -> bool:
    ranks = {card.rank for card in cards}
    if len(cards) < 3 or len(ranks) == 1:
        return len(cards) >= 3
    return len({card.suit for card in cards}) == 1 and max(ranks) - min(ranks) == len(cards) - 1


def melds_in(cards: Collection[Card]) -> list[Group]:
    found = []
    for rank in range(13):
        same = [card for card in cards if card.rank == rank]
        found += [*combinations(same, 3), *combinations(same, 4)]
    ordered = sorted(cards)
    for start, end in combinations(range(len(ordered) + 1), 2):
        if 3 <= end - start == ordered[end - 1] - ordered[start] + 1:
            found.append(ordered[start:end])
    return [frozenset(group) for group in found if is_meld(group)]


def spreads(cards: Collection[Card]) -> Iterator[tuple[tuple[Group, ...], Group]]:
    """Every choice of melds that share no card, with the cards left over."""

    def grow(chosen, left, options):
        yield chosen, left
        for index, meld in enumerate(options):
            if meld <= left:
                yield from grow((*chosen, meld), left - meld, options[index + 1 :])

    return grow((), frozenset(cards), melds_in(cards))


def deadwood(cards: Collection[Card]) -> int:
    return min(points(left) for _, left in spreads(cards))


def after_discard(cards: Collection[Card], barred: Card | None = None) -> int:
    return min(deadwood(set(cards) - {card}) for card in cards if card != barred)


def would_meld(card: Card, cards: Collection[Card]) -> bool:
    near = [each for each in cards if each != card and abs(each.rank - card.rank) <= 2]
    return any(is_meld((card, *pair)) for pair in combinations(near, 2))


def extensions(melds: Iterable[Collection[Card]], hand: Collection[Card]) -> set[Card]:
    return {card for meld in melds for card in DECK if card not in hand and is_meld([*meld, card])}


def defence(cards: Collection[Card], melds: Iterable[Collection[Card]]) -> int:
    """The least deadwood, over every order of laying cards off one at a time."""
    table = tuple(map(frozenset, melds))
    found, waiting = {table}, [table]
    while waiting:
        table = waiting.pop()
        for card in set(cards).difference(*table):
            for index, meld in enumerate(table):
                longer = (*table[:index], meld | {card}, *table[index + 1 :])
                if longer not in found and is_meld(longer[index]):
                    found.add(longer)
                    waiting.append(longer)
    return min(map(deadwood, {frozenset(cards).difference(*table) for table in found}))
