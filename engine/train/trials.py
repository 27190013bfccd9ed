"""Matches on mirrored deals in the simulator: the arena's measure, many times as fast."""

from collections.abc import Sequence

import numpy as np
import torch

from engine.counting import HABITS
from engine.expert.features import Floats
from engine.expert.setting import SETTING_FEATURES
from engine.habits import FADING, STRANGER, Habits
from engine.rules import Rules
from engine.train import batch, simulator, sparring
from engine.train.adviser import Whole, thinking
from engine.train.compiler import compiled
from engine.train.decisions import decide
from engine.train.matches import rule_values
from engine.train.simulator import DECK, NEEDS, OVER, POINTS, RULES, TURN, WIDTH, Ints
from engine.train.sparring import PARTNER, Numbers
from engine.train.styles import Style

IN_STEP = 384
SPELL = 3
"""A partner with several styles changes to the next after this many hands."""


@torch.no_grad()
def play_networks(
    whole: Whole, games: Ints, styles: Numbers, settings: Floats, counts: Numbers, playing: Ints
) -> None:
    """Make the network's best choice in the games that `playing` lists."""
    for start in range(0, len(playing), IN_STEP):
        which = playing[start : start + IN_STEP]
        some, shown = games[which], counts[which]
        seen = decide(whole.policy, some)
        advice = whole.adviser(thinking(seen, some, settings[which], styles[which]))
        moves = seen.rows.numpy(), seen.cards.numpy(), advice.logits.argmax(1).numpy()
        compiled(sparring).play_networks(some, *moves, styles[which], shown)
        games[which], counts[which] = some, shown


def finish(
    whole: Whole, games: Ints, styles: Numbers, settings: Floats, rng: np.random.Generator
) -> tuple[Ints, Numbers]:
    """Play each hand out. Gives seat 0's points, or minus the partner's, and their counts."""
    counts = np.zeros((len(games), 2 * HABITS))
    while not games[:, OVER].all():
        compiled(sparring).play_partners(games, styles, counts, rng)
        play_networks(whole, games, styles, settings, counts, np.flatnonzero(games[:, OVER] == 0))
    return games[:, POINTS] * (1 - 2 * games[:, TURN]), counts


def trial(
    whole: Whole,
    partner: Sequence[Style],
    rules: Rules,
    matches: int,
    opponent: Habits = STRANGER,
    seed: int = 0,
) -> Numbers:
    """For each pair of matches, the share that seat 0 won. The deal always alternates.

    `opponent` is what seat 0 knows as each match begins.
    """
    rng, pairs = np.random.default_rng(seed), -(-matches // 2)
    games = np.zeros((2 * pairs, WIDTH), dtype=np.int64)
    games[:, RULES:DECK], games[:, NEEDS : NEEDS + 2] = rule_values(rules), rules.target
    habits = np.tile(opponent.counts, (len(games), 1))
    settings = np.zeros((len(games), 2, SETTING_FEATURES), dtype=np.float32)
    number = 0
    while len(playing := np.flatnonzero(games[:, NEEDS : NEEDS + 2].min(1) > 0)):
        decks = np.random.default_rng([seed, 1, number]).random((pairs, 52)).argsort()
        games[:, DECK:] = decks.repeat(2, 0)
        for at in playing:
            compiled(simulator).deal(games[at], (at + number) % 2)
        compiled(batch).write_settings(games, habits, 0, settings)
        compiled(batch).write_settings(games, np.zeros_like(habits), PARTNER, settings)
        style = np.array(partner[number // SPELL % len(partner)], dtype=np.float64)
        styles = np.tile(style, (len(playing), 1))
        points, counts = finish(whole, games[playing], styles, settings[playing], rng)
        games[playing, NEEDS] -= np.maximum(points, 0)
        games[playing, NEEDS + 1] += np.minimum(points, 0)
        if not opponent.known:
            habits[playing] = FADING * habits[playing] + counts
        number += 1
    shares: Numbers = (games[:, NEEDS] <= 0).reshape(-1, 2).mean(1)
    return shares
