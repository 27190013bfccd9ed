"""A round as a row of integers, stepped one decision at a time, for numba to compile.

It shares the engine's solver, and a test holds it against `engine.round` move by move.
"""

import numpy as np
from numpy.typing import NDArray

from engine.bits import ALL, best_layoffs, best_sets, deadwood, in_runs, ranks_of, value
from engine.card import SPADES
from engine.expert.knowledge import FIRST_OFFER, SECOND_OFFER
from engine.round import UPCARD_AT
from engine.rules import HAND_SIZE, MAX_TAKES, WALL

Ints = NDArray[np.int64]

# Each of these has two places, one for each seat.
HAND, TOOK, THREW, PASSED, SHOWN, LAST, SECOND_LAST, FIRST_THREE, TURNS, NEEDS = range(0, 20, 2)
TURN, DEALER, OFFERED, FACED, STOCK, TAKES, OFFER_ROUND, LIMIT, MULTIPLIER = range(20, 29)
OVER, POINTS = 29, 30
"""POINTS is what the round gave the seat in TURN, which ended it; negative after an undercut."""
RULES = 31
KNOCK_LIMIT, UPCARD_OFFER, OKLAHOMA, BIG_GIN, GIN_BONUS, BIG_GIN_BONUS, UNDERCUT_BONUS = range(
    RULES, RULES + 7
)
DECK = RULES + 7
WIDTH = DECK + 52


def deal(game: Ints, dealer: int) -> None:
    """Start a round from the deck, the rules and the needs that are in the row."""
    game[:NEEDS] = 0
    game[TURN:RULES] = 0
    for place in range(UPCARD_AT):
        game[HAND + (dealer if place >= HAND_SIZE else 1 - dealer)] |= 1 << game[DECK + place]
    upcard = game[DECK + UPCARD_AT]
    game[OFFERED] = game[FACED] = 1 << upcard
    game[TURN], game[DEALER], game[STOCK] = 1 - dealer, dealer, 52 - UPCARD_AT - 1
    game[OFFER_ROUND] = FIRST_OFFER if game[UPCARD_OFFER] else 0
    game[LIMIT], game[MULTIPLIER] = game[KNOCK_LIMIT], 1
    if game[OKLAHOMA]:
        game[LIMIT] = value(1 << upcard) if upcard % 13 else 0
        game[MULTIPLIER] = 2 if upcard // 13 == SPADES else 1


def write_knowledge(game: Ints, row: Ints) -> None:
    """What `engine.expert.knowledge` gives for the seat to move."""
    me = game[TURN]
    them = 1 - me
    row[:] = (
        game[HAND + me] | game[OFFERED],
        game[OFFERED],
        ALL & ~(game[HAND + me] | game[FACED]),
        game[SHOWN + them],
        game[THREW + them],
        game[PASSED + them],
        game[LAST + them],
        game[SECOND_LAST + them],
        game[FIRST_THREE + them],
        game[SHOWN + me],
        game[THREW + me],
        game[TOOK + me],
        game[STOCK],
        game[TURNS + them],
        game[TAKES],
        game[OFFER_ROUND],
        game[LIMIT],
        game[MULTIPLIER],
        game[BIG_GIN],
        game[NEEDS + me],
        game[NEEDS + them],
    )


def knock_margin(knocker: int, defender: int) -> int:
    """The defender's deadwood after lay-offs, less the knocker's."""
    sets = best_sets(knocker)
    laid = best_layoffs(defender, in_runs(knocker ^ sets), ranks_of(sets))
    return deadwood(defender ^ laid) - deadwood(knocker)


def knock_points(game: Ints, knocker: int, defender: int) -> int:
    if deadwood(knocker) == 0:
        return int(game[GIN_BONUS] + deadwood(defender))
    margin = knock_margin(knocker, defender)
    return int(margin if margin > 0 else margin - game[UNDERCUT_BONUS])


def decline(game: Ints) -> None:
    """Pass the first upcard, or draw from the stock."""
    game[PASSED + game[TURN]] |= game[OFFERED]
    if game[OFFER_ROUND]:
        game[TURN] = 1 - game[TURN]
    if game[OFFER_ROUND] == FIRST_OFFER:
        game[OFFER_ROUND] = SECOND_OFFER
        return
    game[HAND + game[TURN]] |= 1 << game[DECK + 52 - game[STOCK]]
    game[STOCK] -= 1
    game[OFFERED] = game[OFFER_ROUND] = 0


def let_go(game: Ints, card: int, knock: int) -> None:
    """Make one decision. A knock from eleven melded cards is Big Gin where that is played."""
    me, bit, offered = game[TURN], 1 << card, game[OFFERED]
    if bit == offered:
        decline(game)
        return
    eleven, other = game[HAND + me] | offered, game[HAND + 1 - me]
    game[HAND + me] = eleven ^ bit
    if knock:
        big = game[BIG_GIN] and deadwood(eleven) == 0
        points = (
            game[BIG_GIN_BONUS] + deadwood(other)
            if big
            else knock_points(game, eleven ^ bit, other)
        )
        game[OVER], game[POINTS] = 1, points * game[MULTIPLIER]
        return
    game[TOOK + me] |= offered
    game[TAKES] += 1 if offered else 0
    game[SHOWN + me] = (game[SHOWN + me] | offered) & ~bit
    game[THREW + me] |= bit
    game[SECOND_LAST + me], game[LAST + me] = game[LAST + me], bit
    if game[TURNS + me] < 3:
        game[FIRST_THREE + me] |= bit
    game[TURNS + me] += 1
    game[FACED] |= bit
    game[OFFERED], game[OFFER_ROUND] = bit, 0
    if game[STOCK] <= WALL or game[TAKES] >= MAX_TAKES:
        game[OVER] = 1
    else:
        game[TURN] = 1 - me
