"""The numbers that Expert's network reads, computed from one row of knowledge.

This is the one definition: play runs these functions as Python, and the trainer compiles them with
numba, so they keep to integers, floats, tuples and arrays.
"""

from collections.abc import Sequence
from math import exp

import numpy as np
from numpy.typing import NDArray

from engine.bits import (
    ACES,
    above,
    below,
    beside,
    best_sets,
    count,
    deadwood,
    deadwood_after_discard,
    extensions,
    fewest_loose,
    in_runs,
    meldable,
    outs,
    ranks_of,
    value,
)
from engine.expert.knowledge import (
    BIG_GIN,
    CHOICES,
    FIRST_OFFER,
    I_NEED,
    I_SHOWED,
    I_THREW,
    I_TOOK,
    LIMIT,
    MULTIPLIER,
    OFFER_ROUND,
    OFFERED,
    PLANES,
    SECOND_OFFER,
    STOCK,
    TAKES,
    THEIR_LAST,
    THEIR_SECOND_LAST,
    THEIR_TURNS,
    THEY_HOLD,
    THEY_NEED,
    THEY_PASSED,
    THEY_THREW,
    UNSEEN,
)

Floats = NDArray[np.float32]
Row = Sequence[int]
Chances = Sequence[float] | NDArray[np.float64]
"""A chance for each of the 52 cards."""

CANDIDATES = 11
POSITION_FEATURES = 28
SHAPE_FEATURES, OUT_FEATURES, CARD_FEATURES = 19, 19, 18
KEPT_FEATURES = SHAPE_FEATURES + OUT_FEATURES
CANDIDATE_FEATURES = KEPT_FEATURES + CARD_FEATURES
# The columns that the untrained network starts from.
DEADWOOD_COLUMN, IDLE_TAKE_COLUMN = 0, KEPT_FEATURES
DEADWOOD_SCALE = 30


def flag(condition: int) -> float:
    return 1.0 if condition else 0.0


def worth_at_most(points: int) -> int:
    ranks = 13 if points >= 10 else max(points, 0)
    return ((1 << ranks) - 1) * ACES


def highest(mask: int) -> int:
    """One card of the highest rank in the mask."""
    for rank in range(12, -1, -1):
        group = mask & ACES << rank
        if group:
            return group & -group
    return 0


def total(chances: Chances, mask: int) -> float:
    result = 0.0
    while mask:
        result += chances[count((mask & -mask) - 1)]
        mask &= mask - 1
    return result


def write_board(row: Row, board: Floats) -> None:
    """Mark, in a zeroed array of suit by plane by rank, the cards of each mask."""
    for plane in range(PLANES):
        mask = row[plane]
        while mask:
            card = count((mask & -mask) - 1)
            mask &= mask - 1
            board[card // 13, plane * 13 + card % 13] = 1.0


def position_features(row: Row) -> tuple[float, ...]:
    stock, turns = row[STOCK], row[THEIR_TURNS]
    i_need, they_need = row[I_NEED] / row[MULTIPLIER], row[THEY_NEED] / row[MULTIPLIER]
    return (
        stock / 15 - 1,
        exp((stock - 31) / 4),
        exp((2 - stock) / 4),
        flag(stock <= 2),
        flag(stock == 3),
        flag(stock == 4),
        flag(stock % 2) * exp((2 - stock) / 8),
        min(turns, 20) / 8,
        row[TAKES] / 25,
        flag(row[OFFERED]),
        flag(row[OFFER_ROUND] == FIRST_OFFER),
        flag(row[OFFER_ROUND] == SECOND_OFFER),
        count(row[THEY_HOLD]) / 3,
        count(row[I_SHOWED]) / 3,
        value(row[THEIR_LAST]) / 10,
        value(row[THEIR_SECOND_LAST]) / 10,
        row[LIMIT] / 5 - 1,
        flag(row[LIMIT] == 0),
        flag(row[MULTIPLIER] > 1),
        flag(row[BIG_GIN]),
        min(i_need, 150.0) / 75 - 1,
        min(they_need, 150.0) / 75 - 1,
        exp(-i_need / 10),
        exp(-they_need / 10),
        flag(i_need <= 25),
        flag(they_need <= 25),
        exp(-i_need / 35),
        exp(-they_need / 35),
    )


def shape_features(row: Row, kept: int, sets: int, loose: int, spare: Chances) -> tuple[float, ...]:
    """Ten cards as they stand: their deadwood, and the lay-offs that a knock would offer."""
    points, limit, unseen = value(loose), row[LIMIT], row[UNSEEN]
    first = highest(loose)
    second = highest(loose ^ first)
    rest = points - value(first)
    hopeless = loose & ~meldable(kept | unseen)
    offers = extensions(kept, sets)
    per_draw = 4 / max(count(unseen), 1)
    return (
        points / DEADWOOD_SCALE,
        min(points, 15) / 10,
        flag(points <= limit),
        flag(points == 0),
        exp(-points / 3),
        count(loose) / 5,
        flag(count(loose) == 1),
        flag(count(loose) == 2),
        flag(count(loose) == 3),
        value(first) / 10,
        value(second) / 10,
        count(hopeless) / 2,
        value(hopeless) / 10,
        count(unseen & worth_at_most(limit - rest)) * per_draw,
        count(unseen & worth_at_most(value(first) - 1)) * per_draw / 2,
        count(offers & (unseen | row[THEY_HOLD])) / 4,
        total(spare, offers),
        value(offers & unseen) / 30,
        count(unseen & (beside(loose) | ranks_of(loose))) / 12,
    )


def gin_in_two(kept: int, out: int, unseen: int, in_stock: Chances) -> float:
    """The weight of the second cards with which `out` would meld ten of the twelve."""
    result = 0.0
    # Take each pair of present outs once: from its lower card.
    seconds = outs(kept | out) & unseen & ~(outs(kept) & out - 1)
    while seconds:
        second = seconds & -seconds
        seconds ^= second
        if fewest_loose(kept | out | second) <= 2:
            result += in_stock[count(second - 1)]
    return result


def out_features(
    row: Row, kept: int, loose: int, in_stock: Chances, spare: Chances
) -> tuple[float, ...]:
    """What the unseen cards that would meld could do for ten cards."""
    points, unseen = value(loose), row[UNSEEN]
    melding, new_melds = outs(kept), outs(loose)
    useful = gin = knock = low = fresh = saved = further = two_away = gin_spare = 0.0
    most_saved = gin_cards = helped = helped_twice = 0
    remaining = melding & unseen
    while remaining:
        out = remaining & -remaining
        remaining ^= out
        card = count(out - 1)
        weight = in_stock[card]
        after = deadwood_after_discard(kept | out)
        if after < points:
            useful += weight
            saved += weight * (points - after)
            most_saved = max(most_saved, points - after)
        if after == 0:
            gin += weight
            gin_spare += spare[card]
            gin_cards += 1
        elif count(loose) <= 5:
            two_away += weight * gin_in_two(kept, out, unseen, in_stock)
        if after <= row[LIMIT]:
            knock += weight
        if after <= 4:
            low += weight
        if out & new_melds:
            fresh += weight
            joined = loose & meldable(loose | out)
            helped_twice |= helped & joined
            helped |= joined
        further += weight * count(outs(kept | out) & unseen & ~melding)
    per_draw = 6 / row[STOCK] if row[STOCK] > 6 else 1.0
    return (
        useful / 4,
        useful * per_draw / 2,
        gin / 2,
        gin * per_draw,
        gin_cards / 3,
        gin_spare,
        knock * per_draw / 2,
        low * per_draw / 2,
        fresh / 3,
        saved / 50,
        saved * per_draw / 25,
        most_saved / 20,
        further / 5,
        (two_away * per_draw) ** 0.5 / 2,
        count(loose ^ helped) / 3,
        value(loose ^ helped) / 20,
        value(helped ^ helped_twice) / 20,
        total(spare, melding),
        count(melding & row[THEY_HOLD]) / 2,
    )


def card_features(row: Row, card: int, loose: int, held: Chances) -> tuple[float, ...]:
    """The card let go: how the other player might use it, and what it had to do with mine."""
    offered, kept = row[OFFERED], row[CHOICES] ^ card
    rank, near = ranks_of(card) ^ card, beside(card)
    gapped = beside(near) & ~card
    up, down = total(held, above(card)), total(held, below(card))
    run_chance = up * down + up * total(held, above(above(card)))
    run_chance += down * total(held, below(below(card)))
    declined = row[THEY_THREW] | row[THEY_PASSED]
    return (
        flag(offered & loose),
        flag(card == offered),
        value(offered & kept) / 10,
        value(card) / 10,
        total(held, rank),
        run_chance * 3,
        flag(card & meldable(card | row[UNSEEN] | row[THEY_HOLD])),
        flag(card & outs(row[THEY_HOLD])),
        flag(rank & row[THEY_HOLD]),
        flag(near & row[THEY_HOLD]),
        flag(rank & declined),
        flag(near & declined),
        count(rank & row[UNSEEN]) / 3,
        count(rank & kept) / 2,
        count(near & kept) / 2,
        count(gapped & kept) / 2,
        flag(card & row[I_SHOWED]),
        count(outs(loose) & row[UNSEEN] & (ranks_of(row[I_THREW] | card) | near)) / 2,
    )


def write_kept(row: Row, kept: int, in_stock: Chances, spare: Chances, out: Floats) -> int:
    """Write the features of ten cards, and return their loose ones."""
    sets = best_sets(kept)
    loose = kept ^ sets ^ in_runs(kept ^ sets)
    out[:SHAPE_FEATURES] = shape_features(row, kept, sets, loose, spare)
    out[SHAPE_FEATURES:KEPT_FEATURES] = out_features(row, kept, loose, in_stock, spare)
    return loose


def write_candidates(
    row: Row, holds: Chances, melded: Chances, out: Floats, cards: NDArray[np.int64]
) -> None:
    """Write the eleven cards and the features of letting each go.

    `holds` and `melded` are the network's guesses that the other player has a card, and has it in
    a meld. What the seat knows for certain overrides them.
    """
    held, in_stock, spare = [0.0] * 52, [0.0] * 52, [0.0] * 52
    for card in range(52):
        if row[UNSEEN] >> card & 1:
            held[card] = holds[card]
            in_stock[card] = 1 - holds[card]
        elif row[THEY_HOLD] >> card & 1:
            held[card] = 1.0
        spare[card] = max(held[card] - melded[card], 0.0)
    remaining = row[CHOICES]
    for choice in range(CANDIDATES):
        bit = remaining & -remaining
        remaining ^= bit
        cards[choice] = count(bit - 1)
        loose = write_kept(row, row[CHOICES] ^ bit, in_stock, spare, out[choice])
        out[choice, KEPT_FEATURES:] = card_features(row, bit, loose, held)


def write_allowed(row: Row, allowed: NDArray[np.bool_]) -> None:
    """Mark, for each card, whether Expert may throw it and whether it may knock with it.

    Beyond the rules, gin must be declared, and a card is taken a second time only to knock, so that
    play cannot go round in circles on the pile.
    """
    remaining, gin = row[CHOICES], 0
    for choice in range(CANDIDATES):
        bit = remaining & -remaining
        remaining ^= bit
        points = deadwood(row[CHOICES] ^ bit)
        declining = bit == row[OFFERED]
        allowed[choice, 0] = declining or not row[OFFERED] & row[I_TOOK]
        allowed[choice, 1] = not declining and points <= row[LIMIT]
        if not declining and points == 0:
            gin |= 1 << choice
    if gin:
        for choice in range(CANDIDATES):
            allowed[choice, 0] = False
            allowed[choice, 1] = gin >> choice & 1 == 1
