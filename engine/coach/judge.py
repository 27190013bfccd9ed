"""Estimates how many points a move gives up against Expert's.

The estimate is linear in what the network made of the two choices. `engine.train.judging` fits it
to what happens when play goes on from both. Its first terms hold against a strong player under
Standard scoring. The rest are 0 there, and correct it for other players and other bonuses.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.card import DECK
from engine.expert.certainty import Knock
from engine.expert.choice import Choice, ranked_choices
from engine.expert.features import Floats
from engine.expert.network import Assessment, Network, shipped_network
from engine.expert.setting import Setting, setting
from engine.moves import BIG_GIN, THROWS, Action, Move
from engine.players.common import obvious_move
from engine.round import Phase
from engine.view import View

WEIGHTS = Path(__file__).with_name("judge.npz")
GAP_SCALES = np.array([1, 2, 4, 8, 16, 32], dtype=np.float32)
TOSS_UP = 1.0
"""Logits closer than this are moves that Expert itself chooses between."""
MISTAKE = 2.0
"""A move that is estimated to give up fewer points than this is near enough equal."""


class Comparison(NamedTuple):
    """Expert's choice beside another."""

    seen: Assessment
    best: Choice
    played: Choice
    gin: bool
    drawing: bool
    stock: int
    multiplier: int
    told: Setting

    @property
    def gap(self) -> float:
        return float(self.seen.logits[self.best[:2]] - self.seen.logits[self.played[:2]])

    def estimate(self, judge: Mapping[str, Floats]) -> float:
        usual = float(self.usual_terms() @ judge["usual"])
        if self.seen.advice is None:
            return usual
        return usual + float(self.adapted_terms(usual) @ judge["adapted"])

    def usual_terms(self) -> Floats:
        gaps = np.tanh(max(self.gap, 0) / GAP_SCALES)
        parts = [
            np.outer(self._kinds(), [1, *gaps]).ravel() * 4,
            *self._thinking(self.seen.thoughts),
        ]
        return np.concatenate(parts, dtype=np.float32) * self.multiplier

    def adapted_terms(self, usual: float) -> Floats:
        """`usual` is the estimate that these correct."""
        assert self.seen.advice is not None
        sizes = [1, np.tanh(max(self.gap, 0) / 8), usual / self.multiplier / 8]
        by_kind = np.outer(self._kinds(), sizes)
        unusual = [np.tanh(np.linalg.norm(self.told)), *self.told]
        parts = [np.outer(unusual, by_kind).ravel() * 2, *self._thinking(self.seen.advice)]
        return np.concatenate(parts, dtype=np.float32) * self.multiplier

    def _kinds(self) -> list[float]:
        return [1, self.gin, self.best.knock, self.played.knock, self.drawing, self.stock / 15 - 1]

    def _thinking(self, layer: Floats) -> list[Floats]:
        better, worse = layer[self.best.candidate], layer[self.played.candidate]
        scale = np.abs(better).mean() + np.abs(worse).mean() + 1
        return [
            (better - worse) / scale,
            (better + worse) * np.tanh(max(self.gap, 0) / GAP_SCALES[3]) / scale,
            better * self.best.knock / scale,
            worse * self.played.knock / scale,
        ]


class Judgement:
    """Expert's look at one decision. The hint, the review, analysis and puzzles all read it."""

    def __init__(self, view: View, network: Network | None = None) -> None:
        self.view = view
        self.choices, self.seen = ranked_choices(view, network or shipped_network())
        self.best = obvious_move(view) or self.choices[0].move(view)

    def costs(self) -> dict[Move, float]:
        """Every legal move with its cost, Expert's own first and the costliest last."""
        found = {move: self.cost(move) for move in self.view.legal_moves()}
        order = sorted(found, key=lambda move: (move != self.best, found[move], self.gap(move)))
        return {move: found[move] for move in order}

    def cost(self, move: Move) -> float:
        """The points that a legal move gives up, to a tenth."""
        view, rules = self.view, self.view.rules
        if self._is_gin(move) and self.best == BIG_GIN:
            return max(rules.big_gin_bonus - rules.gin_bonus, 0) * view.multiplier
        return round(max([self._estimate(move), *self._sure_costs(move)]), 1)

    def _estimate(self, move: Move) -> float:
        if self._as_good_as_best(move):
            return 0.0
        if self.view.last_throw and move.action is Action.DISCARD:
            # Every throw ends the hand alike, so each costs what the likeliest does.
            move = next((it.throw for it in self.choices if not it.knock), move)
            if move == self.best:
                return 0.0
        estimate = max(self._compared(move).estimate(shipped_judge()), 0.0)
        if self._is_toss_up(move):
            return min(estimate, MISTAKE - 0.1) * abs(self.gap(move)) / TOSS_UP
        # The fit has hardly met a gin given up, which is always a mistake.
        return max(estimate, MISTAKE) if obvious_move(self.view) else estimate

    def _sure_costs(self, move: Move) -> Iterator[float]:
        """A knock costs at least what another does, plus what that one surely gains on it."""
        view = self.view
        if move.action is not Action.KNOCK or move.card is None:
            return
        played = Knock.of(view, view.hand ^ 1 << move.card)
        for card in view.knocks:
            if (gain := Knock.of(view, view.hand ^ 1 << card).sure_gain(played)) > 0:
                yield self._estimate(Move(Action.KNOCK, card)) + gain * view.multiplier

    def gap(self, move: Move) -> float:
        """How strongly the network prefers its own choice, in logits."""
        if self._as_good_as_best(move):
            return 0.0
        logits = self.seen.logits
        return float(logits[self.choices[0][:2]] - logits[self.choice(move)[:2]])

    def choice(self, move: Move) -> Choice:
        """A take stands with the best throw after it: the real throw is judged in its turn."""
        cards: list[int] = self.seen.cards.tolist()
        if move.card is not None and move.action in THROWS:
            return Choice(cards.index(move.card), THROWS.index(move.action), move.card)
        top = self.view.pile[-1]
        if move.action is not Action.TAKE:
            return Choice(cards.index(top), 0, top)
        takes = [choice for choice in self.choices if choice.card != top]
        others = [Choice(at, 0, DECK[card]) for at, card in enumerate(cards) if card != top]
        return takes[0] if takes else max(others, key=lambda choice: self.seen.logits[choice[:2]])

    def _is_gin(self, move: Move) -> bool:
        action, card = move
        return action is Action.KNOCK and card is not None and self.view.leaves[card] == 0

    def _as_good_as_best(self, move: Move) -> bool:
        return self.best == move.plain or self._is_gin(move)

    def _is_toss_up(self, move: Move) -> bool:
        return abs(self.gap(move)) < TOSS_UP and bool(self.seen.allowed[self.choice(move)[:2]])

    def _compared(self, move: Move) -> Comparison:
        view, seen = self.view, self.seen
        gin = view.deadwood == 0 if view.must_knock else not seen.allowed[:, 0].any()
        # The network sees the fiftieth card as already drawn.
        drawing = not view.throwing and view.phase is not Phase.FIFTIETH
        table = view.stock_count, view.multiplier, setting(view.rules, view.opponent)
        return Comparison(seen, self.choices[0], self.choice(move), gin, drawing, *table)


def load_judge(path: Path) -> dict[str, Floats]:
    with np.load(path, allow_pickle=False) as arrays:
        return dict(arrays)


@cache
def shipped_judge() -> dict[str, Floats]:
    return load_judge(WEIGHTS)
