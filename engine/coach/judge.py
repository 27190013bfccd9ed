"""Estimates how many points a move gives up against Expert's.

The estimate is linear in what the network made of the two choices. `engine.train.judging` fits it
to what happens when play goes on from both.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.card import DECK
from engine.expert.choice import Choice, ranked_choices
from engine.expert.features import Floats
from engine.expert.network import Network, shipped_network
from engine.moves import BIG_GIN, THROWS, Action, Move
from engine.players.habits import obvious_move
from engine.round import Phase
from engine.view import View

WEIGHTS = Path(__file__).with_name("judge.npy")
GAP_SCALES = np.array([1, 2, 4, 8, 16, 32], dtype=np.float32)
TOSS_UP = 1.0
"""Logits closer than this are moves that Expert itself chooses between."""
MISTAKE = 2.0
"""A move that is estimated to give up fewer points than this is near enough equal."""


class Comparison(NamedTuple):
    best: Choice
    played: Choice
    terms: Floats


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
        if self._as_good_as_best(move):
            return 0.0
        estimate = max(float(self._compared(move).terms @ shipped_judge()), 0.0)
        if self._is_toss_up(move):
            estimate = min(estimate, MISTAKE - 0.1) * abs(self.gap(move)) / TOSS_UP
        elif obvious_move(view):
            # The fit has hardly met a gin given up, which is always a mistake.
            estimate = max(estimate, MISTAKE)
        return round(estimate, 1)

    def gap(self, move: Move) -> float:
        """How strongly the network prefers its own choice, in logits."""
        if self._as_good_as_best(move):
            return 0.0
        logits = self.seen.logits
        return float(logits[self.choices[0][:2]] - logits[self.choice(move)[:2]])

    def compare(self, move: Move) -> Comparison | None:
        """Set a move beside Expert's; None where it is Expert's, or as good as."""
        if self._as_good_as_best(move) or self._is_toss_up(move):
            return None
        return self._compared(move)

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
        view, seen, best, mine = self.view, self.seen, self.choices[0], self.choice(move)
        better, worse = seen.thoughts[best.candidate], seen.thoughts[mine.candidate]
        gaps = np.tanh(max(self.gap(move), 0) / GAP_SCALES)
        gin = view.deadwood == 0 if view.must_knock else not seen.allowed[:, 0].any()
        # The network sees the fiftieth card as already drawn.
        drawing = not view.throwing and view.phase is not Phase.FIFTIETH
        kinds = [1, gin, best.knock, mine.knock, drawing, view.stock_count / 15 - 1]
        scale = np.abs(better).mean() + np.abs(worse).mean() + 1
        parts = [
            np.outer(kinds, [1, *gaps]).ravel() * 4,
            (better - worse) / scale,
            (better + worse) * gaps[3] / scale,
            better * best.knock / scale,
            worse * mine.knock / scale,
        ]
        return Comparison(best, mine, np.concatenate(parts, dtype=np.float32) * view.multiplier)


@cache
def shipped_judge() -> Floats:
    weights: Floats = np.load(WEIGHTS, allow_pickle=False)
    return weights
