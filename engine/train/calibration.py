"""Fits the coach's chances to what the other player really held, and audits them on other deals."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine import bits
from engine.card import Card, cards_in
from engine.coach.chances import Chances, Numbers, load_weights, logistic
from engine.expert.knowledge import CHOICES, LIMIT, OFFERED
from engine.train import batch, simulator
from engine.train.adviser import Whole
from engine.train.compiler import compiled
from engine.train.league import Field
from engine.train.scenes import USUAL_FIELD, WIDE_FIELD, Scene, scenes

BANDS = 5
RIDGES = {"usual": 1.0, "adapted": 10.0}
ONE_IN = 6
"""Knocks are scarce, so all are used. The cards are read in one position out of this many."""
HELD_STEP = 4
"""A fit takes every fourth of a position's unseen cards, which are many."""
TITLES = {"undercut": "Undercut", "held": "Card held", "danger": "Danger"}
FIT_SEED, AUDIT_SEED = 3, 4


class Truth(NamedTuple):
    """What came true of one kind of chance in one position, for each card."""

    name: str
    chances: Chances
    outcomes: Mapping[Card, int]


def _margins(scene: Scene) -> dict[Card, int]:
    """For each legal knock short of gin, their deadwood after lay-offs less mine."""
    row, game = scene.row, scene.game
    if compiled(batch).deadwood_after_discard(row[CHOICES]) > row[LIMIT]:
        return {}
    found = {}
    for card in cards_in(row[CHOICES] ^ row[OFFERED]):
        if 0 < bits.deadwood(kept := row[CHOICES] ^ 1 << card) <= row[LIMIT]:
            found[card] = compiled(simulator).knock_margin(kept, game[simulator.HAND + 1])
    return found


def truths(
    source: Iterator[Scene], tables: Mapping[str, Numbers], positions: int
) -> Iterator[Truth]:
    """This many positions for each kind of chance. What is known for certain is left out."""
    left = dict.fromkeys([*TITLES, "margin"], positions)
    for number, scene in enumerate(source):
        margins = _margins(scene) if left["margin"] else {}
        reading = number % ONE_IN == 0 or not left["margin"]
        if not (margins or reading):
            continue
        chances = Chances(scene.row, scene.reading, scene.told, tables)
        found = {"margin": margins, "undercut": {it: int(margins[it] <= 0) for it in margins}}
        if reading:
            other = int(scene.game[simulator.HAND + 1])
            wanted, mine = bits.outs(other), cards_in(scene.row[CHOICES])
            found["held"] = {card: other >> card & 1 for card in chances.unseen}
            found["danger"] = {card: wanted >> card & 1 for card in mine if chances.in_doubt(card)}
        for name, outcomes in found.items():
            if outcomes and left[name]:
                left[name] -= 1
                yield Truth(name, chances, outcomes)
        if not any(left.values()):
            return


def _regress(
    terms: Numbers, outcomes: Numbers, start: Numbers, ridge: float, linear: bool
) -> Numbers:
    """Linear or logistic regression, by Newton's method. `start` is added to each prediction."""

    def loss(weights: Numbers) -> float:
        logits = start + terms @ weights
        misses = np.logaddexp(0, logits) - outcomes * logits
        return float(misses.sum() + ridge * weights @ weights / 2)

    weights = np.zeros(terms.shape[1])
    for _ in range(1 if linear else 8):
        stated = start + terms @ weights
        stated = stated if linear else logistic(stated)
        slopes = 1 if linear else stated * (1 - stated)
        curve = terms.T * slopes @ terms + ridge * np.eye(len(weights))
        step = np.linalg.solve(curve, terms.T @ (outcomes - stated) - ridge * weights)
        # From a start that is far out, a whole step may overshoot and never come back.
        while not linear and loss(weights + step) > loss(weights):
            step /= 2
        weights += step
    return weights


def _cases(truth: Truth) -> Iterator[tuple[Numbers, int]]:
    name, chances, outcomes = truth
    if name == "held":
        yield from list(zip(chances.held_terms(), outcomes.values(), strict=True))[::HELD_STEP]
        return
    of_card = {"undercut": chances.undercut_terms, "margin": chances.margin_terms}
    for card, outcome in outcomes.items():
        yield of_card.get(name, chances.danger_terms)(card), outcome


def fit(weights: Path, file: Path, positions: int, part: str) -> None:
    """Fit the first row of each table, or else all the others. The rest is kept."""
    tables, adapted = load_weights(file), part == "adapted"
    source = scenes(Whole.load(weights), WIDE_FIELD if adapted else USUAL_FIELD, FIT_SEED)
    rows = slice(1, None) if adapted else slice(1)
    cases: dict[str, list[tuple[Numbers, Numbers, int]]] = defaultdict(list)
    for truth in truths(source, tables, positions):
        cases[truth.name] += [(truth.chances.departures[rows], *each) for each in _cases(truth)]
    for name, table in tables.items():
        departures, terms, outcomes = map(np.array, zip(*cases[name], strict=True))
        crossed = (departures[:, :, None] * terms[:, None]).reshape(len(terms), -1)
        start = terms @ table[0] * adapted
        fitted = _regress(crossed, outcomes, start, RIDGES[part], linear=name == "margin")
        table[rows] = fitted.reshape(-1, table.shape[1])
    rounded = {name: table.round(4).tolist() for name, table in tables.items()}
    file.write_text(json.dumps(rounded) + "\n")


def audit(weights: Path, file: Path, positions: int, field: Field) -> str:
    """A Markdown table of stated against real, in bands, and then the margin of a knock."""
    source = scenes(Whole.load(weights), field, AUDIT_SEED)
    sums, margins = {name: np.zeros((BANDS, 3)) for name in TITLES}, []
    for name, chances, outcomes in truths(source, load_weights(file), positions):
        if name == "margin":
            margins += [(chances.margin(card), real) for card, real in outcomes.items()]
            continue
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
    stated, real = np.mean(margins, 0)
    return "\n".join([*lines, "", f"A knock's mean margin: {stated:.1f} stated, {real:.1f} real"])
