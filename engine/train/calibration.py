"""Fits the coach's chances to what the other player really held, and audits them on other deals."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch

from engine import bits
from engine.card import Card, cards_in
from engine.coach.chances import Chances, Numbers, load_weights, logistic
from engine.expert.knowledge import CHOICES, LIMIT, OFFERED, knowledge
from engine.expert.network import WEIGHTS, Reading
from engine.players import LEVELS
from engine.round import Round, shuffled
from engine.rules import Rules
from engine.train import simulator
from engine.train.compiled_network import CompiledNetwork
from engine.train.compiler import compiled
from engine.train.matches import PRESET_SHARES, simulated
from engine.train.run import load_policy
from engine.train.selfplay import Hand, turns
from engine.train.simulator import Ints
from engine.view import view_of

HANDS_IN_STEP = 256
BANDS = 5
RIDGE = 1.0
ONE_IN = 6
"""Knocks are scarce, so all are used. The cards are read in one position out of this many."""
TITLES = {"undercut": "Undercut", "held": "Card held", "danger": "Danger"}


class Truth(NamedTuple):
    """A seat's chances, beside the simulated game with the hand that they are guesses at."""

    chances: Chances
    game: Ints

    @property
    def other(self) -> int:
        return int(self.game[simulator.HAND + 1 - self.game[simulator.TURN]])

    def knocks(self) -> dict[Card, bool]:
        """Each legal knock short of gin, and whether it would be undercut."""
        row, points = self.chances.row, compiled(simulator).knock_points
        if bits.deadwood_after_discard(row[CHOICES]) > row[LIMIT]:
            return {}
        return {
            card: points(self.game, row[CHOICES] ^ 1 << card, self.other) < 0
            for card in cards_in(row[CHOICES] ^ row[OFFERED])
            if 0 < bits.deadwood(row[CHOICES] ^ 1 << card) <= row[LIMIT]
        }

    def dangers(self) -> dict[Card, bool]:
        wanted, mine = bits.outs(self.other), cards_in(self.chances.row[CHOICES])
        return {card: bool(wanted >> card & 1) for card in mine if self.chances.in_doubt(card)}

    def holdings(self) -> dict[Card, bool]:
        other = self.other
        return {card: bool(other >> card & 1) for card in self.chances.unseen}


def _setting(rng: Random) -> tuple[Rules, tuple[int, int]]:
    rules = Rules.preset(rng.choices(list(PRESET_SHARES), list(PRESET_SHARES.values()))[0])
    if rng.random() < 0.25:
        return rules, (0, 0)
    return rules, (rng.randrange(rules.target), rng.randrange(rules.target))


def _expert_play(rng: Random, weights: Mapping[str, Numbers]) -> Iterator[Truth]:
    policy = load_policy(WEIGHTS)
    while True:
        hands = [Hand.deal(rng, *_setting(rng)) for _ in range(HANDS_IN_STEP)]
        found = []
        for _, games, seen in turns(policy, hands):
            with torch.no_grad():
                cards, table = (notes.numpy() for notes in policy.read(seen.boards, seen.positions))
            for at, row in enumerate(seen.rows.tolist()):
                chances = Chances(row, Reading(cards[at], table[at]), weights)
                found.append(Truth(chances, games[at].copy()))
        # They come early turns first, and the last batch is cut short.
        rng.shuffle(found)
        yield from found


def _play_of(level: str, rng: Random, weights: Mapping[str, Numbers]) -> Iterator[Truth]:
    network = CompiledNetwork()
    for number in count():
        rules, score = _setting(rng)
        state = Round.deal(shuffled(rng), number % 2, rules)
        while not state.over:
            view = view_of(state, state.turn, score)
            if view.throwing and view.barred is None:
                row = knowledge(view)
                yield Truth(Chances(row, network.read(row), weights), simulated(state, score))
            state = state.play(LEVELS[level](view, rng))


def _samples(
    source: Iterator[Truth], positions: int
) -> Iterator[tuple[str, Chances, dict[Card, bool]]]:
    """For each chance in turn, what came true in this many positions."""
    left = dict.fromkeys(TITLES, positions)
    for number, truth in enumerate(source):
        found = {"undercut": truth.knocks()}
        if number % ONE_IN == 0 or not left["undercut"]:
            found |= {"held": truth.holdings(), "danger": truth.dangers()}
        for name, outcomes in found.items():
            if outcomes and left[name]:
                left[name] -= 1
                yield name, truth.chances, outcomes
        if not any(left.values()):
            return


def _regress(terms: Numbers, outcomes: Numbers) -> Numbers:
    """Logistic regression, by Newton's method."""
    weights = np.zeros(terms.shape[1])
    for _ in range(12):
        stated = logistic(terms @ weights)
        curve = terms.T * (stated * (1 - stated)) @ terms + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, terms.T @ (outcomes - stated) - RIDGE * weights)
    return weights


def fit(file: Path, positions: int) -> None:
    terms: dict[str, list[Numbers]] = defaultdict(list)
    real: dict[str, list[bool]] = defaultdict(list)
    for name, chances, outcomes in _samples(_expert_play(Random("fit"), {}), positions):
        of_card = chances.undercut_terms if name == "undercut" else chances.danger_terms
        rows = chances.held_terms() if name == "held" else [of_card(card) for card in outcomes]
        terms[name].append(np.array(rows))
        real[name] += outcomes.values()
    fitted = {name: _regress(np.concatenate(terms[name]), np.array(real[name])) for name in TITLES}
    rounded = {name: weights.round(4).tolist() for name, weights in fitted.items()}
    file.write_text(json.dumps(rounded) + "\n")


def audit(file: Path, positions: int, level: str) -> str:
    """A Markdown table of stated against real, in bands. What is known for certain is left out."""
    rng, weights = Random("audit"), load_weights(file)
    source = _expert_play(rng, weights) if level == "expert" else _play_of(level, rng, weights)
    sums = {name: np.zeros((BANDS, 3)) for name in TITLES}
    for name, chances, outcomes in _samples(source, positions):
        of_card = chances.undercut if name == "undercut" else chances.danger
        held = chances.held() if name == "held" else {}
        for card, real in outcomes.items():
            stated = held.get(card, 0.0) if name == "held" else of_card(card)
            sums[name][min(int(stated * BANDS), BANDS - 1)] += 1, stated, real
    spans = (f"{100 * band // BANDS}–{100 * (band + 1) // BANDS}%" for band in range(BANDS))
    lines = [f"| Chance | {' | '.join(spans)} |", "|---|" + "--:|" * BANDS]
    for name, bands in sums.items():
        cells = (
            f"{100 * stated / cases:.1f}, {100 * real / cases:.1f} ({cases:,.0f})" if cases else ""
            for cases, stated, real in bands
        )
        lines.append(f"| {TITLES[name]} | {' | '.join(cells)} |")
    return "\n".join(lines)
