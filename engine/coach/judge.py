"""Estimates how many points a choice gives up against Expert's.

The estimate is linear in what the network made of the two choices. `engine.train.judging` fits it
to what happens when play goes on from both.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.card import DECK, Card
from engine.expert.choice import Choice, ranked_choices
from engine.expert.features import Floats
from engine.expert.network import Assessment, Network
from engine.moves import BIG_GIN, TAKE, THROWS, Action, Move
from engine.view import View

WEIGHTS = Path(__file__).with_name("judge.npy")
GAP_SCALES = np.array([1, 2, 4, 8, 16, 32], dtype=np.float32)
TOSS_UP = 1.0
"""Logits closer than this are moves that Expert itself chooses between."""


class Comparison(NamedTuple):
    best: Choice
    played: Choice
    terms: Floats


def compare(view: View, played: Move, network: Network) -> Comparison | None:
    """Set a move beside Expert's; None where it is Expert's, or as good as."""
    if played == BIG_GIN or len(view.legal_moves()) == 1:
        return None
    choices, seen = ranked_choices(view, network)
    best = choices[0]
    if played.action is Action.KNOCK and view.leaves[_card(played)] == 0:
        return None
    if best.move(view) == (TAKE if played.action is Action.TAKE else played):
        return None
    mine = _as_choice(view, played, choices, seen)
    gap = float(seen.logits[best[:2]] - seen.logits[mine[:2]])
    if abs(gap) < TOSS_UP and seen.allowed[mine[:2]]:
        return None
    return Comparison(best, mine, _terms(view, seen, best, mine, max(gap, 0)))


def _card(move: Move) -> Card:
    assert move.card is not None
    return move.card


def _as_choice(view: View, move: Move, choices: list[Choice], seen: Assessment) -> Choice:
    """A take is judged as if the best throw will follow: the real throw is judged in its turn."""
    cards: list[int] = seen.cards.tolist()
    if view.throwing:
        return Choice(cards.index(_card(move)), THROWS.index(move.action), _card(move))
    top = view.pile[-1]
    if move.action is not Action.TAKE:
        return Choice(cards.index(top), 0, top)
    takes = [choice for choice in choices if choice.card != top]
    others = [Choice(at, 0, DECK[card]) for at, card in enumerate(cards) if card != top]
    return takes[0] if takes else max(others, key=lambda choice: seen.logits[choice[:2]])


def _terms(view: View, seen: Assessment, best: Choice, mine: Choice, gap: float) -> Floats:
    better, worse = seen.thoughts[best.candidate], seen.thoughts[mine.candidate]
    gaps = np.tanh(gap / GAP_SCALES)
    gin = not seen.allowed[:, 0].any()
    kinds = [1, gin, best.knock, mine.knock, not view.throwing, view.stock_count / 15 - 1]
    scale = np.abs(better).mean() + np.abs(worse).mean() + 1
    parts = [
        np.outer(kinds, [1, *gaps]).ravel() * 4,
        (better - worse) / scale,
        (better + worse) * gaps[3] / scale,
        better * best.knock / scale,
        worse * mine.knock / scale,
    ]
    terms: Floats = np.concatenate(parts, dtype=np.float32) * view.multiplier
    return terms


@cache
def shipped_judge() -> Floats:
    weights: Floats = np.load(WEIGHTS, allow_pickle=False)
    return weights
