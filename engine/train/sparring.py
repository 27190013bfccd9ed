"""Sparring partners that play by rules of thumb, for numba to compile.

A style is a row of numbers. Some styles play as the levels do, and the rest lie around and between
them, so that the network learns habits and not the quirks of a few programs.
"""

import numpy as np
from numpy.typing import NDArray

from engine.bits import (
    above,
    below,
    beside,
    count,
    deadwood,
    deadwood_after_discard,
    fewest_loose,
    loose_cards,
    outs,
    ranks_of,
    value,
)
from engine.counting import count_draw, count_throw
from engine.expert.knowledge import (
    CHOICES,
    FIELDS,
    I_THREW,
    I_TOOK,
    LIMIT,
    OFFERED,
    STOCK,
    THEY_HOLD,
    THEY_PASSED,
    THEY_THREW,
    UNSEEN,
)
from engine.players.normal import CERTAIN, LATE_KNOCK, LESS_LIKELY, LIKELIER, LOOSE_CARD, SAFE_UNTIL
from engine.rules import WALL
from engine.train.simulator import OVER, TURN, Ints, let_go, write_knowledge
from engine.train.styles import (
    ANY_MELD,
    CAUTIOUS,
    CLINGS,
    FEEDING,
    HOPE,
    KNOCKS_AT,
    NETWORK,
    NOISE,
    OVERLOOKS,
    TAKES_LOW,
    TAKES_PAIRS,
    TAKES_TO_KNOCK,
    WAITS,
)

Numbers = NDArray[np.float64]
PARTNER = 1
"""The partner's seat. The network that learns, or is measured, has seat 0."""


def partners(card: int) -> int:
    return (ranks_of(card) | beside(card)) & ~card


def lowest_throw(eleven: int, barred: int) -> int:
    best, least, remaining = 0, 1000, eleven & ~barred
    while remaining:
        card = remaining & -remaining
        remaining ^= card
        if deadwood(eleven ^ card) < least:
            best, least = card, deadwood(eleven ^ card)
    return best


def knocking_count(row: Ints, style: Numbers) -> int:
    most = min(row[LIMIT], int(style[KNOCKS_AT]))
    if style[CAUTIOUS]:
        lateness = SAFE_UNTIL - row[STOCK] + 2 * count(row[THEY_HOLD])
        most = min(most, max(10 - max(lateness, 0) // 2, LATE_KNOCK))
    return int(most)


def takes(row: Ints, style: Numbers, rng: np.random.Generator) -> bool:
    eleven, top = row[CHOICES], row[OFFERED]
    hand = eleven ^ top
    before, after = deadwood(hand), deadwood(eleven ^ lowest_throw(eleven, top))
    if style[ANY_MELD]:
        return bool(outs(hand) & top)
    if after == 0 or before == 0:
        return after == 0
    if top & (row[I_THREW] if style[CLINGS] else row[I_TOOK]):
        return False
    if outs(hand) & top and not loose_cards(eleven) & top and after < before:
        return bool(rng.random() >= style[OVERLOOKS])
    if style[TAKES_TO_KNOCK] and after <= knocking_count(row, style) and before > row[LIMIT]:
        return True
    if value(top) <= style[TAKES_LOW] and after <= before - 5:
        return True
    loose = loose_cards(hand)
    return bool(count(loose) > 3 and loose & partners(top) and rng.random() < style[TAKES_PAIRS])


def suspicion(row: Ints, cards: int, hints: int) -> float:
    if cards & row[THEY_HOLD]:
        return float(CERTAIN ** count(cards & row[THEY_HOLD]))
    if hints & row[THEY_HOLD]:
        return LIKELIER
    return LESS_LIKELY if hints & (row[THEY_THREW] | row[THEY_PASSED]) else 1.0


def danger(row: Ints, card: int) -> float:
    possible, rank = row[UNSEEN] | row[THEY_HOLD], ranks_of(card) ^ card
    up, down, live = above(card), below(card), count(rank & possible)
    found = live * (live - 1) / 2 * suspicion(row, rank, rank)
    for pair in (up | down, up | above(up), down | below(down)):
        if count(pair & possible) == 2:
            found += suspicion(row, pair, beside(card) | beside(pair) & ~card)
    return found / 6


def throw_cost(row: Ints, style: Numbers, card: int) -> float:
    kept = row[CHOICES] ^ card
    left, hope = deadwood(kept), 0
    for_gin = min(row[LIMIT], style[KNOCKS_AT]) == 0 and style[HOPE] > 0
    loose = fewest_loose(kept) if for_gin else 0
    remaining = outs(kept) & row[UNSEEN] if style[HOPE] else 0
    while remaining:
        out = remaining & -remaining
        remaining ^= out
        if for_gin:
            hope += LOOSE_CARD * (loose + 1 - fewest_loose(kept | out))
        else:
            hope += left - deadwood_after_discard(kept | out)
    if for_gin:
        left = left // 4 + LOOSE_CARD * loose
    chance = min(style[HOPE], (row[STOCK] - WALL) / 2) / count(row[UNSEEN])
    return float(left - chance * hope + style[FEEDING] * danger(row, card))


def odd_card(eleven: int, barred: int, rng: np.random.Generator) -> int:
    """Easy's throw: one of the two highest loose cards that have no partner."""
    loose = loose_cards(eleven)
    odd, remaining = 0, loose & ~barred
    while remaining:
        card = remaining & -remaining
        remaining ^= card
        odd |= 0 if loose & partners(card) else card
    first, second, remaining = 0, 0, odd if odd else loose & ~barred
    while remaining:
        card = remaining & -remaining
        remaining ^= card
        if value(card) > value(first):
            first, second = card, first
        elif value(card) > value(second):
            second = card
    return second if second and rng.random() < 0.25 else first


def choose(row: Ints, style: Numbers, rng: np.random.Generator) -> tuple[int, int]:
    """The card to let go, as a mask, and whether to knock with it."""
    eleven, barred = row[CHOICES], row[OFFERED]
    if barred and not takes(row, style, rng):
        return barred, 0
    best = lowest_throw(eleven, barred)
    least = deadwood(eleven ^ best)
    if least <= knocking_count(row, style):
        hopeful = least > 4 and row[STOCK] - WALL > 4
        if not (hopeful and rng.random() < style[WAITS]):
            return best, 1
        return best, 0
    if rng.random() < style[CLINGS]:
        odd = odd_card(eleven, barred, rng)
        return (odd if odd else best), 0
    cheapest, remaining = 1e9, eleven & ~barred
    while remaining:
        card = remaining & -remaining
        remaining ^= card
        if deadwood(eleven ^ card) <= least + 6:
            cost = throw_cost(row, style, card) + (style[NOISE] + 1e-6) * rng.random()
            if cost < cheapest:
                best, cheapest = card, cost
    return best, 0


def play_counted(game: Ints, row: Ints, card: int, knock: int, counts: Numbers) -> None:
    """Make one decision, and add what it shows to the mover's counts."""
    eleven, top = row[CHOICES], row[OFFERED]
    if top:
        count_draw(counts, eleven ^ top, top, card != top)
    if card != top:
        unseen, shown = row[UNSEEN], row[THEY_HOLD]
        count_throw(counts, eleven, top, card, knock > 0, row[LIMIT], row[STOCK], unseen, shown)
    let_go(game, count(card - 1), knock)


def play_partners(games: Ints, styles: Numbers, counts: Numbers, rng: np.random.Generator) -> None:
    """Move for the partner for as long as it is its turn, where it is no network."""
    row = np.empty(FIELDS, dtype=np.int64)
    for at in range(len(games)):
        game = games[at]
        while game[TURN] == PARTNER and not game[OVER] and not styles[at, NETWORK]:
            write_knowledge(game, row)
            card, knock = choose(row, styles[at], rng)
            play_counted(game, row, card, knock, counts[at])


def play_networks(
    games: Ints, rows: Ints, cards: Ints, choices: Ints, styles: Numbers, counts: Numbers
) -> None:
    """Play the network's choice in each game. As a partner it may knock sooner than it would."""
    for at in range(len(games)):
        game, row = games[at], rows[at]
        card, knock = 1 << cards[at, choices[at] // 2], choices[at] % 2
        if game[TURN] != PARTNER:
            let_go(game, count(card - 1), knock)
            continue
        if card != row[OFFERED] and not knock:
            best = lowest_throw(row[CHOICES], row[OFFERED])
            if deadwood(row[CHOICES] ^ best) <= min(row[LIMIT], styles[at, KNOCKS_AT]):
                card, knock = best, 1
        play_counted(game, row, card, knock, counts[at])
