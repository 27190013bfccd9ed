"""Decisions that a player of ordinary skill meets in a league, for fitting the coach to."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
import torch

from engine.expert.features import Floats
from engine.expert.network import Assessment, Reading
from engine.expert.setting import USUAL, Setting
from engine.habits import KNOWN
from engine.rules import Rules
from engine.train import sparring
from engine.train.adviser import Whole, thinking
from engine.train.compiler import compiled
from engine.train.decisions import decide
from engine.train.league import RANDOM, Field, League
from engine.train.matches import PRESET_SHARES
from engine.train.simulator import TURN, Ints
from engine.train.sparring import Numbers
from engine.train.styles import STYLES

IN_STEP = 256
SETTLING = 20
"""The steps that pass before any is used, so that the games are no longer all at their start."""
PLAYERS = [(name, STYLES[name]) for name in ("easy", "casual", "normal")]
PLAYERS.append(("casual", STYLES["casual"]._replace(knocks_at=3)))
"""Seat 0 is each of these in a quarter of the games. The last one lets knocks go by."""


def _usual_rules(rng: Random) -> Rules:
    return Rules.preset(rng.choices(list(PRESET_SHARES), list(PRESET_SHARES.values()))[0])


USUAL_FIELD = Field({"expert-1": 0.4, "expert": 0.6}, _usual_rules, told_share=1)
"""Here the adviser has nothing to say. The strong player may have found seat 0 out, or not."""
WIDE_FIELD = Field(
    {"easy": 0.17, "casual": 0.14, "normal": 0.22, "baseline": 0.05, "expert": 0.22, RANDOM: 0.2},
    told_share=0.75,
    told_of_expert=False,
)


def against(level: str, rules: Rules) -> Field:
    """As on the site: a level's habits are told, but Expert's are found out."""
    return Field({level: 1}, lambda _: rules, told_share=1, told_of_expert=False)


class Scene(NamedTuple):
    """Seat 0's decision, what the network made of it, and the card that the player let go."""

    row: list[int]
    told: Setting
    reading: Reading
    seen: Assessment
    card: int
    knock: int
    game: Ints
    partner: Numbers
    settings: Floats


def scenes(whole: Whole, field: Field, seed: int) -> Iterator[Scene]:
    league = League(IN_STEP, seed, field)
    league.reputations[:] = [KNOWN[PLAYERS[at % len(PLAYERS)][0]].counts for at in range(IN_STEP)]
    for _ in range(SETTLING):
        _step(whole, league)
    while True:
        yield from _step(whole, league)


@torch.no_grad()
def _step(whole: Whole, league: League) -> list[Scene]:
    games, own = league.games, np.array([style for _, style in PLAYERS], dtype=np.float64)
    seen = decide(whole.policy, games)
    advice = whole.adviser(thinking(seen, games, league.settings, league.styles))
    rows, cards, choices = seen.rows.numpy(), seen.cards.numpy(), advice.logits.argmax(1).numpy()
    logits = advice.logits.numpy().reshape(len(games), -1, 2)
    thought = cards, seen.allowed.numpy(), logits, seen.thoughts.float().numpy()
    guesses, hidden = (
        (advice.card_guesses.numpy(), advice.hand_guesses.numpy()),
        advice.hidden.numpy(),
    )
    found = []
    for at in np.flatnonzero(games[:, TURN] == 0).tolist():
        bit, knock = compiled(sparring).choose(rows[at], own[at % len(own)], league.rng)
        card, told = int(bit).bit_length() - 1, tuple(league.settings[at, 0].tolist())
        choices[at] = 2 * cards[at].tolist().index(card) + knock
        assessed = Assessment(*(each[at] for each in thought))
        assessed = assessed._replace(advice=None if told == USUAL else hidden[at])
        reading = Reading(*(each[at] for each in guesses))
        table = games[at].copy(), league.styles[at].copy(), league.settings[at].copy()
        found.append(Scene(rows[at].tolist(), told, reading, assessed, card, knock, *table))
    compiled(sparring).play_networks(games, rows, cards, choices, league.styles, league.this_hand)
    league.deal_again()
    return found
