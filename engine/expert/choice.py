"""From the network's assessment of a view to a move."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.card import DECK, Card
from engine.expert.certainty import Knock, surely_scores, surely_wins
from engine.expert.knowledge import CHOICES, knowledge
from engine.expert.network import Assessment, Network
from engine.expert.setting import USUAL, Setting, setting
from engine.moves import DRAW, PASS, TAKE, THROWS, Move
from engine.round import OFFERS, Phase
from engine.view import View, throws

OVERRIDE = 1000
"""Added to a logit, this outweighs anything that the network thinks."""
NUDGE = 0.01
"""This puts one choice just ahead of another."""


class Choice(NamedTuple):
    """One card to let go. Before the draw it stands for the rest of the turn."""

    candidate: int
    knock: int
    card: Card

    @property
    def throw(self) -> Move:
        return Move(THROWS[self.knock], self.card)

    def move(self, view: View) -> Move:
        if view.throwing:
            return self.throw
        if self.card != view.pile[-1]:
            return TAKE
        return PASS if view.phase in OFFERS else DRAW


@lru_cache(maxsize=8)
def _assessed(network: Network, row: tuple[int, ...], told: Setting) -> Assessment:
    """A take and the throw after it are one decision, with one row."""
    return network.assess(list(row), told)


def _knock_or_pass(seen: Assessment, cards: list[Card], view: View) -> Assessment:
    """The choices with the fiftieth card. Letting it go is the pass, and every other is a knock.

    The network takes any plain discard here for the wall, so the pass is rated as the best of them.
    """
    top = view.barred or view.pile[-1]
    leaves, passing = throws(view.hand | 1 << top, top), cards.index(top)
    gin = 0 in leaves.values()
    allowed, logits, thoughts = (
        np.zeros_like(seen.allowed),
        seen.logits.copy(),
        seen.thoughts.copy(),
    )
    for card, left in leaves.items():
        allowed[cards.index(card), 1] = left <= (0 if gin else view.limit)
    allowed[passing, 0] = not gin
    best = logits[:, 0].argmax()
    logits[passing, 0], thoughts[passing] = logits[best, 0], thoughts[best]
    advice = seen.advice
    if advice is not None:
        advice = advice.copy()
        advice[passing] = advice[best]
    return Assessment(seen.cards, allowed, logits, thoughts, advice)


def _lift_better_knocks(seen: Assessment, kept: dict[int, int], view: View) -> None:
    """Put each knock ahead of what it cannot do worse than: another knock, or the wall."""
    knocks = {candidate: Knock.of(view, ten) for candidate, ten in kept.items()}
    order = sorted(knocks, key=lambda at: (-knocks[at].deadwood, -len(knocks[at].layoffs)))
    last_chance = view.last_throw or view.phase is Phase.FIFTIETH
    walls = seen.logits[seen.allowed[:, 0], 0].tolist() if last_chance else []
    for at in order:
        beaten = [seen.logits[other, 1] for other in order if knocks[at].dominates(knocks[other])]
        if walls and seen.logits[at, 1] <= max(walls) and surely_scores(view, kept[at]):
            beaten += walls
        if beaten:
            seen.logits[at, 1] = max(seen.logits[at, 1], max(beaten) + NUDGE)


def ranked_choices(
    view: View, network: Network, *, first_edition: bool = False
) -> tuple[list[Choice], Assessment]:
    """The choices that Expert would consider, best first."""
    row = knowledge(view)
    told = USUAL if first_edition else setting(view.rules, view.opponent)
    seen = _assessed(network, tuple(row), told)
    seen = seen._replace(allowed=seen.allowed.copy(), logits=seen.logits.copy())
    cards = [DECK[card] for card in seen.cards.tolist()]
    fiftieth = view.phase is Phase.FIFTIETH or view.must_knock
    if fiftieth:
        seen = _knock_or_pass(seen, cards, view)
    kept = {at: row[CHOICES] ^ 1 << card for at, card in enumerate(cards) if seen.allowed[at, 1]}
    if not first_edition:
        _lift_better_knocks(seen, kept, view)
    allowed, logits = seen.allowed, seen.logits.copy()
    if allowed[:, 0].any() and not view.throwing and view.deadwood == 0 and not fiftieth:
        # Any card from the stock can be thrown for gin. The one on offer would break it.
        allowed[:] = False
        allowed[cards.index(view.pile[-1]), 0] = True
    if allowed[:, 0].any():
        for candidate in np.flatnonzero(allowed[:, 1]):
            if surely_wins(view, kept[int(candidate)]):
                logits[candidate, 1] += OVERRIDE
    if view.barred is not None:
        # Finish the turn as planned: a card taken a second time was taken only to knock.
        logits.flat[np.where(allowed, logits, -np.inf).argmax()] += OVERRIDE
        # The take has been made, even if Expert would not have made it.
        allowed[:, 0] = view.deadwood > 0 and not fiftieth
        allowed[cards.index(view.barred)] = False
    order = np.argsort(-logits, axis=None)
    ranked = [divmod(int(index), 2) for index in order[allowed.ravel()[order]]]
    return [Choice(candidate, knock, cards[candidate]) for candidate, knock in ranked], seen
