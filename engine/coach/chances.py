"""The chances of what the other player holds, fitted so that they come true as often as stated.

Each is a regression on the guesses of Expert's reader, which `engine.train.calibration` fits. Its
weights are a table. The first row holds against a strong player under Standard scoring, and each
of the others is added as far as the setting departs from that.
"""

import json
from collections.abc import Mapping
from functools import cache
from math import hypot
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine import bits
from engine.card import Card, cards_in
from engine.expert.knowledge import CHOICES, LIMIT, STOCK, THEY_HOLD, UNSEEN, knowledge
from engine.expert.network import DEADWOOD_STEPS, HOLDS, MELDED, WANTS, Reading, shipped_network
from engine.expert.setting import RULE_FEATURES, Setting, setting
from engine.rules import HAND_SIZE
from engine.view import View

WEIGHTS = Path(__file__).with_name("chances.json")
Numbers = NDArray[np.float64]


def logistic(logits: Numbers) -> Numbers:
    chances: Numbers = (1 + np.tanh(logits / 2)) / 2
    return chances


def departures(told: Setting) -> Numbers:
    """How much of each row of weights counts in this setting."""
    # To knock at every chance is never to hold a low count, which is more than to knock often.
    eager = [max(each - 0.75, 0) for each in told[RULE_FEATURES : RULE_FEATURES + 2]]
    # Only a strong player suits their play to the bonuses.
    strong = max(1 - hypot(*told[RULE_FEATURES:]), 0)
    return np.array([1, *told, *eager, *(strong * each for each in told[:2])])


class Chances:
    """What one seat may guess, from its row of knowledge."""

    def __init__(
        self, row: list[int], reading: Reading, told: Setting, tables: Mapping[str, Numbers]
    ) -> None:
        self.row, self.reading, self.departures = row, reading, departures(told)
        self.weights = {name: self.departures @ table for name, table in tables.items()}
        self.unseen = cards_in(row[UNSEEN])
        self.lateness = 1 - row[STOCK] / 31
        known = row[THEY_HOLD]
        self.surely_wanted = bits.outs(known)
        self.perhaps_wanted = row[CHOICES] & bits.outs(known | row[UNSEEN]) & ~self.surely_wanted

    @staticmethod
    def of(view: View) -> "Chances":
        row, told = knowledge(view), setting(view.rules, view.opponent)
        return Chances(row, shipped_network().read(row, told), told, shipped_weights())

    def held(self) -> dict[Card, float]:
        """The chance that they hold each card that they might. The chances add up to ten."""
        known = dict.fromkeys(cards_in(self.row[THEY_HOLD]), 1.0)
        hidden = HAND_SIZE - len(known)
        if not hidden:
            return known
        logits = self.held_terms() @ self.weights["held"]
        for _ in range(8):
            chances = logistic(logits)
            # Newton's method, in short steps so that it cannot overshoot.
            step = (hidden - chances.sum()) / (chances @ (1 - chances))
            logits += min(max(step, -1.0), 1.0)
        return known | dict(zip(self.unseen, logistic(logits).tolist(), strict=True))

    def danger(self, card: Card) -> float:
        """The chance that one of my cards would make or lengthen a meld in their hand."""
        if not self.in_doubt(card):
            return float(self.surely_wanted >> card & 1)
        return float(logistic(self.danger_terms(card) @ self.weights["danger"]))

    def undercut(self, card: Card) -> float:
        """The chance of an undercut after knocking with this card."""
        if not bits.deadwood(self.row[CHOICES] ^ 1 << card):
            return 0.0
        return float(logistic(self.undercut_terms(card) @ self.weights["undercut"]))

    def margin(self, card: Card) -> float:
        """By how much their deadwood, after lay-offs, is expected to exceed that of this knock."""
        return float(self.margin_terms(card) @ self.weights["margin"])

    def in_doubt(self, card: Card) -> bool:
        """Whether it takes a hidden card to tell if they could meld this one."""
        return bool(self.perhaps_wanted >> card & 1) and (
            bits.count(self.row[THEY_HOLD]) < HAND_SIZE
        )

    def held_terms(self) -> Numbers:
        return self._bent(self.reading.cards[list(self.unseen), HOLDS].astype(np.float64)).T

    def danger_terms(self, card: Card) -> Numbers:
        return self._bent(np.array(self.reading.cards[card, WANTS], dtype=np.float64))

    def undercut_terms(self, card: Card) -> Numbers:
        kept = self.row[CHOICES] ^ 1 << card
        mine, guesses = bits.deadwood(kept), self.reading.table[: len(DEADWOOD_STEPS)]
        known = self.row[THEY_HOLD]
        offers = bits.extensions(kept, bits.best_sets(kept))
        likely = saved = 0.0
        for offer in cards_in(offers & (self.row[UNSEEN] | known)):
            holds, melded = logistic(self.reading.cards[offer, [HOLDS, MELDED]].astype(np.float64))
            loose = max((1.0 if known >> offer & 1 else holds) - melded, 0.0)
            likely, saved = likely + loose, saved + loose * offer.value
        as_low = np.interp(mine, DEADWOOD_STEPS, guesses)
        after_layoffs = np.interp(mine + saved, DEADWOOD_STEPS, guesses)
        others = [as_low, likely, saved / 10, np.log(mine), mine / 10, self.lateness * np.log(mine)]
        # They would have knocked already with a low count, unless the limit forbade it.
        others += [max(mine - self.row[LIMIT] / 2, 0) / 5, self.row[LIMIT] / 10]
        return np.concatenate([self._bent(np.array(after_layoffs)), others, guesses / 4])

    def margin_terms(self, card: Card) -> Numbers:
        guesses = logistic(self.reading.table[: len(DEADWOOD_STEPS)].astype(np.float64))
        return np.concatenate([self.undercut_terms(card), guesses * 4])

    def _bent(self, logit: Numbers) -> Numbers:
        """Terms that let the fit bend a guess at either end, and as the hand goes on."""
        one, late = np.ones_like(logit), self.lateness
        ends = [np.maximum(logit, 0), np.minimum(logit + 2, 0)]
        return np.array([one, logit, *ends, one * late, logit * late])


def load_weights(path: Path) -> dict[str, Numbers]:
    return {name: np.array(values) for name, values in json.loads(path.read_text()).items()}


@cache
def shipped_weights() -> dict[str, Numbers]:
    return load_weights(WEIGHTS)
