"""Simulated matches that never stop, between seat 0 and sparring partners."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.counting import HABITS
from engine.expert.features import Floats
from engine.expert.setting import SETTING_FEATURES
from engine.habits import FADING, KNOWN, STRANGER
from engine.rules import TARGETS, Rules
from engine.train import batch, simulator, sparring
from engine.train.compiler import compiled
from engine.train.matches import rule_values
from engine.train.simulator import DEALER, DECK, NEEDS, OVER, POINTS, RULES, TURN, WIDTH, Ints
from engine.train.styles import STYLES, Style, any_style

RANDOM = "random"
SHARES = {
    "baseline": 0.11,
    "easy": 0.03,
    "casual": 0.04,
    "normal": 0.42,
    "normal-for-gin": 0.02,
    "expert": 0.19,
    "expert-at-once": 0.04,
    RANDOM: 0.15,
}
RANDOM_STYLES = 48
TOLD_SHARE = 0.4
"""Of the partners that are levels, those that seat 0 is told of. It must find the rest out."""
STAYING_SHARE = 0.35
"""Of matches, those after which the partner stays, and what was learnt of it is kept."""
CHANGE_SHARE = 0.015
"""Of hands, those after which a partner that must be found out changes its style."""
PRESET_SHARES = {
    "standard": 0.53,
    "classic": 0.36,
    "oklahoma": 0.08,
    "simple": 0.01,
    "gin-only": 0.02,
}
HOUSE_SHARE = 0.12
BONUSES = (0, 10, 10, 15, 20, 20, 25, 25, 30, 40, 50, 70, 100)


def any_rules(rng: Random) -> Rules:
    rules = Rules.preset(rng.choices(list(PRESET_SHARES), list(PRESET_SHARES.values()))[0])
    if rng.random() >= HOUSE_SHARE:
        return rules
    return replace(
        rules,
        target=rng.choice(TARGETS),
        knock_limit=rng.choice((rules.knock_limit, rules.knock_limit, rng.randrange(11))),
        gin_bonus=rng.choice(BONUSES),
        undercut_bonus=rng.choice(BONUSES),
        big_gin=rng.random() < 0.3,
        big_gin_bonus=rng.choice((31, 31, 50, 100)),
    )


class Field(NamedTuple):
    """Whom seat 0 meets, and under what rules."""

    shares: Mapping[str, float] = SHARES
    rules: Callable[[Random], Rules] = any_rules
    told_share: float = TOLD_SHARE
    told_of_expert: bool = True
    """To be told of Expert is to take it for a strong player, whatever its hands show."""


class League:
    """`seed` also picks the random styles."""

    def __init__(self, size: int, seed: int, field: Field) -> None:
        self.rng, self.random, self.field = np.random.default_rng(seed), Random(seed), field
        self.names = [*STYLES, *[RANDOM] * RANDOM_STYLES]
        self.shares = [field.shares.get(name, 0) / self.names.count(name) for name in self.names]
        pool = [STYLES[name] if name in STYLES else any_style(self.random) for name in self.names]
        self.pool = np.array(pool, dtype=np.float64)
        # The rest have a row for each game.
        self.games: Ints = np.zeros((size, WIDTH), dtype=np.int64)
        self.partners = np.zeros(size, dtype=np.int64)
        self.styles = np.zeros((size, len(Style._fields)))
        self.told = np.zeros(size, dtype=np.bool_)
        self.habits, self.this_hand = np.zeros((2, size, 2 * HABITS))
        self.reputations = np.zeros((size, 2 * HABITS))
        """Seat 0's habits, as a network that is its partner is told them."""
        self.settings: Floats = np.zeros((size, 2, SETTING_FEATURES), dtype=np.float32)
        self._deal(np.arange(size))
        self.deal_again()

    def play_partners(self) -> tuple[NDArray[np.intp], Ints]:
        """Make the moves that need no network. Gives the ended hands, and seat 0's points."""
        games = self.games
        compiled(sparring).play_partners(games, self.styles, self.this_hand, self.rng)
        ended = np.flatnonzero(games[:, OVER])
        return ended, games[ended, POINTS] * (1 - 2 * games[ended, TURN])

    def deal_again(self) -> None:
        """Score the hands that are over, and go on until seat 0 or a network is to move in all."""
        games = self.games
        while True:
            ended, points = self.play_partners()
            if not len(ended):
                return
            games[ended, NEEDS : NEEDS + 2] = np.column_stack(self.needs_after(ended, points))
            learning = ended[~self.told[ended]]
            self.habits[learning] = FADING * self.habits[learning] + self.this_hand[learning]
            self.this_hand[ended] = 0
            self._deal(ended)

    def needs_after(self, which: NDArray[np.intp], points: Ints) -> tuple[Ints, Ints]:
        mine = self.games[which, NEEDS] - np.maximum(points, 0)
        theirs = self.games[which, NEEDS + 1] + np.minimum(points, 0)
        return np.maximum(mine, 0), np.maximum(theirs, 0)

    def _deal(self, which: NDArray[np.intp]) -> None:
        self.games[which, DECK:] = self.rng.random((len(which), 52)).argsort()
        for at in which.tolist():
            game = self.games[at]
            if not (game[NEEDS] and game[NEEDS + 1]):
                self._start_match(at)
            elif not self.told[at] and self.random.random() < CHANGE_SHARE:
                self._change_partner(at)
            compiled(simulator).deal(game, 1 - game[DEALER])
        for seat, habits in enumerate((self.habits, self.reputations)):
            compiled(batch).write_settings(self.games, habits, seat, self.settings)

    def _start_match(self, at: int) -> None:
        rules, game = self.field.rules(self.random), self.games[at]
        staying = game[NEEDS] != game[NEEDS + 1] and self.random.random() < STAYING_SHARE
        game[RULES:DECK], game[NEEDS : NEEDS + 2] = rule_values(rules), rules.target
        if not staying:
            name = self._change_partner(at)
            tellable = (
                self.field.told_of_expert if name in ("expert", "expert-1") else name in KNOWN
            )
            self.told[at] = tellable and self.random.random() < self.field.told_share
            self.habits[at] = KNOWN.get(name, STRANGER).counts if self.told[at] else 0

    def _change_partner(self, at: int) -> str:
        partner = self.random.choices(range(len(self.pool)), self.shares)[0]
        self.partners[at], self.styles[at] = partner, self.pool[partner]
        return self.names[partner]
