"""What one decision shows of a player's habits. Plain integer code, which the trainer compiles.

Each habit is counted twice over: the cases in which it could have shown, and the times that it did.
"""

import numpy as np
from numpy.typing import NDArray

from engine.bits import (
    above,
    below,
    count,
    deadwood,
    deadwood_after_discard,
    loose_cards,
    outs,
    ranks_of,
)

Counts = list[float] | NDArray[np.float64]

KNOCKS_EARLY, KNOCKS_LATE, THROWS_HIGHEST, KEEPS_HIGH, THROWS_SAFEST, OVERLOOKS, SPECULATES = range(
    7
)
HABITS = 7
EARLY = 20
"""With this many cards in the stock, or more, a hand is young."""
CLOSE = 2
"""Throws that leave within this much of the least deadwood are about as good as each other."""


def note(counts: Counts, habit: int, shown: bool) -> None:
    counts[2 * habit] += 1
    counts[2 * habit + 1] += shown


def melds_with(card: int, possible: int) -> int:
    """How many three-card melds the card could make with the possible ones."""
    up, down, same = above(card), below(card), count(ranks_of(card) & possible & ~card)
    found = same * (same - 1) // 2
    for pair in (up | down, up | above(up), down | below(down)):
        found += count(pair & possible) == 2
    return found


def count_draw(counts: Counts, hand: int, offered: int, taken: bool) -> None:
    """Whether they overlook a card that melds, and whether they take one that does not."""
    if not outs(hand) & offered:
        note(counts, SPECULATES, taken)
    elif not loose_cards(hand | offered) & offered and (
        deadwood_after_discard(hand | offered) < deadwood(hand)
    ):
        note(counts, OVERLOOKS, not taken)


def count_throw(
    counts: Counts,
    eleven: int,
    barred: int,
    thrown: int,
    knock: bool,
    limit: int,
    stock: int,
    unseen: int,
    shown: int,
) -> None:
    """How readily they knock, and with what care they throw. `shown` is what the other took."""
    least = deadwood(eleven ^ thrown)
    excess, remaining = least, eleven & ~barred
    while remaining:
        least = min(least, deadwood(eleven ^ remaining & -remaining))
        remaining &= remaining - 1
    excess -= least
    if 0 < least <= limit:
        note(counts, KNOCKS_EARLY if stock >= EARLY else KNOCKS_LATE, knock)
    if knock:
        return
    note(counts, THROWS_HIGHEST, excess == 0)
    note(counts, KEEPS_HIGH, excess > CLOSE)
    safest, riskiest, remaining = 99, 0, eleven & ~barred
    while remaining:
        card = remaining & -remaining
        remaining ^= card
        if deadwood(eleven ^ card) == least + excess:
            safest = min(safest, risk(card, unseen, shown))
            riskiest = max(riskiest, risk(card, unseen, shown))
    if safest < riskiest:
        note(counts, THROWS_SAFEST, risk(thrown, unseen, shown) <= safest)


def risk(card: int, unseen: int, shown: int) -> int:
    """The melds that a throw might complete. Those that use a card known to be held count more."""
    return 3 * melds_with(card, unseen | shown) - 2 * melds_with(card, unseen)
