"""Fits the coach's cost estimates to what really happens, and audits them on other deals.

The real gain of a move is measured by letting Expert play both seats to the end of the round, once
from the move that was made and once from the better one, over several shuffles of the stock.
"""

from collections.abc import Iterator
from itertools import count, islice, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from engine.coach.judge import MISTAKE, Comparison, Judgement
from engine.expert.network import Network
from engine.players import LEVELS
from engine.round import Round, shuffled
from engine.rules import Rules
from engine.tools.arena import mean_with_margin
from engine.train import simulator
from engine.train.compiled_network import CompiledNetwork
from engine.train.compiler import compiled
from engine.train.decisions import play_out
from engine.train.matches import PRESET_SHARES, simulated
from engine.train.model import Policy
from engine.train.run import load_policy
from engine.train.simulator import Ints
from engine.view import view_of

SHUFFLES = 3
CHUNK = 256
RIDGE = 300.0
WILD_SHARE = 0.1
"""The share of fitted moves that are random, so that the judge also knows terrible ones."""
BANDS = (MISTAKE, 3, 5, 8, 15, float("inf"))


class Sample(NamedTuple):
    level: str
    game: Ints
    comparison: Comparison


def samples(network: Network, name: str, wild: bool) -> Iterator[Sample]:
    """Decisions in Easy's and Normal's play where Expert would have done otherwise."""
    rng = Random(name)
    for number in count():
        presets = PRESET_SHARES if wild else {"standard": 1.0}
        rules = Rules.preset(rng.choices(list(presets), list(presets.values()))[0])
        levels = rng.choice(("easy", "normal")), rng.choice(("easy", "normal"))
        score = (rng.randrange(rules.target), rng.randrange(rules.target))
        state = Round.deal(shuffled(rng), number % 2, rules)
        while not state.over:
            view = view_of(state, state.turn, score)
            move = LEVELS[levels[state.turn]](view, rng)
            judged = rng.choice(view.legal_moves()) if wild and rng.random() < WILD_SHARE else move
            if comparison := Judgement(view, network).compare(judged):
                yield Sample(levels[state.turn], simulated(state, score), comparison)
            state = state.play(move)


def real_gains(
    policy: Policy, chunk: list[Sample], rng: np.random.Generator
) -> NDArray[np.float64]:
    games = np.empty((len(chunk), SHUFFLES, 2, simulator.WIDTH), dtype=np.int64)
    for tries, (_, game, comparison) in zip(games, chunk, strict=True):
        for both in tries:
            both[:] = game
            both[:, -game[simulator.STOCK] :] = rng.permutation(game[-game[simulator.STOCK] :])
            for row, choice in zip(both, comparison[:2], strict=True):
                compiled(simulator).let_go(row, int(choice.card), choice.knock)
    points = play_out(policy, games.reshape(-1, simulator.WIDTH)).reshape(games.shape[:3])
    sides = np.array([1 - 2 * sample.game[simulator.TURN] for sample in chunk])
    gains: NDArray[np.float64] = (points[:, :, 0] - points[:, :, 1]).mean(1) * sides
    return gains


def _measured(
    weights: Path, source: Iterator[Sample], decisions: int
) -> Iterator[tuple[list[Sample], NDArray[np.float64]]]:
    policy, rng = load_policy(weights), np.random.default_rng(0)
    with tqdm(total=decisions, unit=" decisions", mininterval=2, leave=False) as progress:
        for start in range(0, decisions, CHUNK):
            chunk = list(islice(source, min(CHUNK, decisions - start)))
            yield chunk, real_gains(policy, chunk, rng)
            progress.update(len(chunk))


def fit(weights: Path, judge: Path, decisions: int) -> None:
    """Ridge regression of the real gains on the judge's terms."""
    products, moments = np.zeros(()), np.zeros(())
    source = samples(CompiledNetwork(weights), "fit", wild=True)
    for chunk, gains in _measured(weights, source, decisions):
        terms = np.array([sample.comparison.terms for sample in chunk], dtype=np.float64)
        products, moments = products + terms.T @ terms, moments + terms.T @ gains
    fitted = np.linalg.solve(products + RIDGE * np.eye(len(moments)), moments)
    np.save(judge, fitted.astype(np.float32))


def audit(weights: Path, judge: Path, decisions: int) -> str:
    """A Markdown table of predicted against real gain, over decisions that the coach flags."""
    fitted = np.load(judge, allow_pickle=False)
    source = samples(CompiledNetwork(weights), "audit", wild=False)
    flagged = (sample for sample in source if sample.comparison.terms @ fitted >= MISTAKE)
    found = [
        (sample.level, float(sample.comparison.terms @ fitted), float(gain))
        for chunk, gains in _measured(weights, flagged, decisions)
        for sample, gain in zip(chunk, gains, strict=True)
    ]
    lines = ["| Play of | Predicted cost | Decisions | Mean predicted | Mean real | Ratio |"]
    lines.append("|---|---|--:|--:|--:|--:|")
    for level in ("easy", "normal"):
        for low, high in pairwise(BANDS):
            band = [row for row in found if row[0] == level and low <= row[1] < high]
            if band:
                predicted, _ = mean_with_margin([row[1] for row in band])
                real, margin = mean_with_margin([row[2] for row in band])
                span = f"{low:g} or more" if high == BANDS[-1] else f"{low:g} to {high:g}"
                lines.append(
                    f"| {level.title()} | {span} | {len(band):,} | {predicted:.1f} "
                    f"| {real:.1f} ± {margin:.1f} | {real / predicted:.2f} |"
                )
    return "\n".join(lines)
