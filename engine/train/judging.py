"""Fits the coach's cost estimates to what really happens, and audits them on other deals.

The real gain of a move is measured by playing the round out, once from the move that was made and
once from the better one, over shuffles of the stock. Expert plays on for the player, and the other
seat is played by whoever sat there.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from engine.card import DECK
from engine.coach.judge import MISTAKE, TOSS_UP, Comparison, load_judge
from engine.expert.choice import Choice
from engine.expert.knowledge import MULTIPLIER, OFFERED, STOCK
from engine.tools.arena import mean_with_margin
from engine.train import simulator
from engine.train.adviser import Whole
from engine.train.compiler import compiled
from engine.train.league import Field
from engine.train.scenes import USUAL_FIELD, WIDE_FIELD, Scene, scenes
from engine.train.sparring import Numbers
from engine.train.trials import finish

SHUFFLES = 2
CHUNK = 1024
RIDGES = {"usual": 300.0, "adapted": 3000.0}
WILD_SHARE = 0.06
"""The share of fitted moves that are random, so that the judge also knows terrible ones."""
BANDS = (MISTAKE, 4, 8, float("inf"))
FIT_SEED, AUDIT_SEED = 1, 2


class Sample(NamedTuple):
    scene: Scene
    comparison: Comparison


def comparisons(scene: Scene) -> Iterator[Comparison]:
    """As a review has them: a take is judged with the best throw after it, and then the throw."""
    seen, row = scene.seen, scene.row
    cards, offered = seen.cards.tolist(), row[OFFERED].bit_length() - 1
    order = np.argsort(-seen.logits, axis=None)[: seen.allowed.sum()].tolist()
    ranked = [Choice(at // 2, at % 2, DECK[cards[at // 2]]) for at in order]
    played = Choice(cards.index(scene.card), scene.knock, DECK[scene.card])
    if played not in ranked:
        return
    pairs = [(ranked[0], played, offered >= 0)]
    if offered not in (-1, scene.card):
        take = next(each for each in ranked if each.card != offered)
        pairs = [(ranked[0], take, True), (take, played, False)]
    gin = not seen.allowed[:, 0].any()
    for best, mine, drawing in pairs:
        found = Comparison(seen, best, mine, gin, drawing, row[STOCK], row[MULTIPLIER], scene.told)
        if found.gap >= TOSS_UP and not gin:
            yield found


def samples(whole: Whole, field: Field, seed: int, wild_share: float = 0) -> Iterator[Sample]:
    """Decisions where Expert would have done otherwise."""
    rng = Random(seed)
    for scene in scenes(whole, field, seed):
        if rng.random() < wild_share:
            candidate, knock = rng.choice(np.argwhere(scene.seen.allowed).tolist())
            scene = scene._replace(card=int(scene.seen.cards[candidate]), knock=knock)
        yield from (Sample(scene, each) for each in comparisons(scene))


def real_gains(whole: Whole, chunk: list[Sample], rng: np.random.Generator) -> Numbers:
    games = np.empty((len(chunk), SHUFFLES, 2, simulator.WIDTH), dtype=np.int64)
    for tries, (scene, comparison) in zip(games, chunk, strict=True):
        stock = scene.game[simulator.STOCK]
        for both in tries:
            both[:] = scene.game
            both[:, -stock:] = rng.permutation(scene.game[-stock:])
            for row, choice in zip(both, (comparison.best, comparison.played), strict=True):
                compiled(simulator).let_go(row, int(choice.card), choice.knock)
    styles = np.repeat([scene.partner for scene, _ in chunk], 2 * SHUFFLES, 0)
    settings = np.repeat([scene.settings for scene, _ in chunk], 2 * SHUFFLES, 0)
    points, _ = finish(whole, games.reshape(-1, simulator.WIDTH), styles, settings, rng)
    gains: Numbers = -np.diff(points.reshape(games.shape[:3])).mean((1, 2))
    return gains


def measured(
    whole: Whole, source: Iterator[Sample], decisions: int
) -> Iterator[tuple[list[Comparison], Numbers]]:
    rng = np.random.default_rng(0)
    with tqdm(total=decisions, unit=" decisions", mininterval=2, leave=False) as progress:
        for start in range(0, decisions, CHUNK):
            chunk = list(islice(source, min(CHUNK, decisions - start)))
            yield [each.comparison for each in chunk], real_gains(whole, chunk, rng)
            progress.update(len(chunk))


def fit(weights: Path, file: Path, decisions: int, part: str) -> None:
    """Ridge regression of the real gains on one part of the judge's terms. The other is kept."""
    whole, judge, adapted = Whole.load(weights), load_judge(file), part == "adapted"
    source = samples(whole, WIDE_FIELD if adapted else USUAL_FIELD, FIT_SEED, WILD_SHARE)
    source = (each for each in source if (each.scene.seen.advice is not None) == adapted)
    products, moments = np.zeros(()), np.zeros(())
    for chunk, gains in measured(whole, source, decisions):
        terms = np.array([each.usual_terms() for each in chunk], dtype=np.float64)
        if adapted:
            usual = terms @ judge["usual"]
            gains = gains - usual
            terms = np.array(
                [it.adapted_terms(cost) for it, cost in zip(chunk, usual, strict=True)]
            )
        products, moments = products + terms.T @ terms, moments + terms.T @ gains
    fitted = np.linalg.solve(products + RIDGES[part] * np.eye(len(moments)), moments)
    judge[part] = fitted.astype(np.float32)
    np.savez(file, usual=judge["usual"], adapted=judge["adapted"])


def audit(weights: Path, file: Path, decisions: int, field: Field) -> str:
    """A Markdown table of stated against real cost, over decisions that the coach flags."""
    whole, judge = Whole.load(weights), load_judge(file)
    source = samples(whole, field, AUDIT_SEED)
    flagged = (each for each in source if each.comparison.estimate(judge) >= MISTAKE)
    found = [
        (each.estimate(judge), float(gain), each.played.knock > each.best.knock)
        for chunk, gains in measured(whole, flagged, decisions)
        for each, gain in zip(chunk, gains, strict=True)
    ]
    groups = {
        f"{low:g} or more" if high == BANDS[-1] else f"{low:g} to {high:g}": [
            row for row in found if low <= row[0] < high
        ]
        for low, high in pairwise(BANDS)
    }
    groups["Bad knocks"] = [row for row in found if row[2]]
    lines = ["| Stated cost | Decisions | Mean stated | Mean real |", "|---|--:|--:|--:|"]
    for title, rows in groups.items():
        if rows:
            stated, _ = mean_with_margin([row[0] for row in rows])
            real, margin = mean_with_margin([row[1] for row in rows])
            lines.append(f"| {title} | {len(rows):,} | {stated:.1f} | {real:.1f} ± {margin:.1f} |")
    return "\n".join(lines)
