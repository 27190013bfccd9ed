"""Features, labels and steps for many simulated games at once, for numba to compile."""

import numpy as np
from numpy.typing import NDArray

from engine.bits import count, deadwood, deadwood_after_discard, loose_cards, outs
from engine.expert.features import (
    KEPT_FEATURES,
    POSITION_FEATURES,
    Floats,
    flag,
    position_features,
    write_allowed,
    write_board,
    write_candidates,
    write_kept,
)
from engine.expert.knowledge import CHOICES, OFFERED, UNSEEN
from engine.expert.network import DEADWOOD_STEPS
from engine.expert.setting import write_setting
from engine.train.simulator import (
    BIG_GIN,
    BIG_GIN_BONUS,
    GIN_BONUS,
    HAND,
    OVER,
    TURN,
    UNDERCUT_BONUS,
    Ints,
    knock_points,
    let_go,
    write_knowledge,
)

CARD_LABELS = 3
CRITIC_EXTRAS = 8
CRITIC_FEATURES = POSITION_FEATURES + 3 * KEPT_FEATURES + CRITIC_EXTRAS


def observe(
    games: Ints, rows: Ints, boards: Floats, positions: Floats, allowed: NDArray[np.bool_]
) -> None:
    boards[:] = 0
    for game in range(len(games)):
        write_knowledge(games[game], rows[game])
        write_board(rows[game], boards[game])
        positions[game] = position_features(rows[game])
        write_allowed(rows[game], allowed[game])


def describe(rows: Ints, holds: Floats, melded: Floats, features: Floats, cards: Ints) -> None:
    for game in range(len(rows)):
        write_candidates(rows[game], holds[game], melded[game], features[game], cards[game])


def write_labels(games: Ints, of_cards: Floats, of_hand: Floats) -> None:
    """The truth about the other hand: what it holds, has melded and wants, and its deadwood."""
    for game in range(len(games)):
        other = games[game, HAND + 1 - games[game, TURN]]
        loose = loose_cards(other)
        wanted = outs(other)
        for card in range(52):
            of_cards[game, card, 0] = other >> card & 1
            of_cards[game, card, 1] = (other ^ loose) >> card & 1
            of_cards[game, card, 2] = wanted >> card & 1
        points = deadwood(other)
        for step in range(len(DEADWOOD_STEPS)):
            of_hand[game, step] = flag(points <= DEADWOOD_STEPS[step])


def best_throw(eleven: int) -> int:
    best, least, remaining = 0, deadwood_after_discard(eleven), eleven
    while not best:
        bit = remaining & -remaining
        remaining ^= bit
        if deadwood(eleven ^ bit) == least:
            best = bit
    return best


def write_critic(games: Ints, rows: Ints, positions: Floats, out: Floats) -> None:
    """What the critic reads. It sees both hands, which takes much of the luck out of a reward."""
    certain, in_mine, in_theirs = np.ones(52), np.zeros(52), np.zeros(52)
    for game in range(len(games)):
        row = rows[game].copy()
        other = games[game, HAND + 1 - games[game, TURN]]
        thrown = best_throw(row[CHOICES])
        best = row[CHOICES] ^ thrown
        declined = row[CHOICES] ^ row[OFFERED] if row[OFFERED] else best
        row[UNSEEN] &= ~other
        my_loose, their_loose = loose_cards(best), loose_cards(other)
        for card in range(52):
            in_mine[card], in_theirs[card] = my_loose >> card & 1, their_loose >> card & 1
        at = POSITION_FEATURES
        out[game, :at] = positions[game]
        write_kept(row, best, certain, in_theirs, out[game, at:])
        write_kept(row, declined, certain, in_theirs, out[game, at + KEPT_FEATURES :])
        write_kept(row, other, certain, in_mine, out[game, at + 2 * KEPT_FEATURES :])
        my_knock = knock_points(games[game], best, other)
        their_knock = knock_points(games[game], other, best)
        out[game, -CRITIC_EXTRAS:] = (
            my_knock / 40,
            flag(my_knock > 0),
            their_knock / 40,
            flag(their_knock > 0),
            flag(thrown == row[OFFERED]),
            flag(thrown & outs(other)),
            deadwood_after_discard(other | thrown) / 30,
            count(my_loose & outs(other)) / 2,
        )


def write_settings(games: Ints, habits: NDArray[np.float64], seat: int, out: Floats) -> None:
    """What one seat of each game is told."""
    for at in range(len(games)):
        game = games[at]
        extra = game[BIG_GIN_BONUS] - game[GIN_BONUS] - 6 if game[BIG_GIN] else 0
        write_setting(game[GIN_BONUS], game[UNDERCUT_BONUS], extra, habits[at], out[at, seat])


def write_winning_chances(shares: NDArray[np.float64], table: NDArray[np.float64]) -> None:
    """My chance of winning, by the points that I need and that they need.

    `shares` has how often a hand ends with each number of points, from their most to my most.
    """
    most = len(shares) // 2
    table[:] = 0
    table[0] = 1
    for mine in range(1, len(table)):
        for theirs in range(1, len(table)):
            chance = 0.0
            for points in range(1, most + 1):
                chance += shares[most + points] * table[max(mine - points, 0), theirs]
                chance += shares[most - points] * table[mine, max(theirs - points, 0)]
            table[mine, theirs] = chance / (1 - shares[most])


def step(games: Ints, cards: Ints, choices: Ints) -> None:
    """Play one decision in each unfinished game. A choice is 2 * candidate + knock."""
    for game in range(len(games)):
        if not games[game, OVER]:
            let_go(games[game], cards[game, choices[game] // 2], choices[game] % 2)
