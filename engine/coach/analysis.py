"""Every option in a position with its figures, and what the other player probably holds."""

from typing import NamedTuple

from engine import bits
from engine.card import Card, cards_in
from engine.coach.chances import Chances
from engine.coach.judge import Judgement
from engine.coach.prospects import Prospects
from engine.expert.certainty import surely_wins
from engine.moves import Action, Move
from engine.round import Phase
from engine.view import View


class Option(NamedTuple):
    move: Move
    cost: float
    """Points behind the best, to a tenth: the figure that a review gives."""
    deadwood: int
    """What the move leaves. For a draw or a pass, that is the hand as it stands."""
    outs: tuple[Card, ...] = ()
    """The unseen cards that would then meld and lower the deadwood. A knock has none."""
    danger: float | None = None
    """The chance that the card thrown, or the upcard passed, would meld in their hand."""
    undercut: float | None = None
    """For a knock, the chance of an undercut."""
    then: Move | None = None
    """For a take, the throw that Expert would follow it with. The figures are for both."""


class Analysis(NamedTuple):
    options: tuple[Option, ...]
    """Every legal move, the best first."""
    held: dict[Card, float]
    """The chance that they hold each card. One that they cannot hold is left out."""


def analyse(view: View) -> Analysis:
    """For a view of the seat to move."""
    judgement, chances = Judgement(view), Chances.of(view)
    costs = judgement.costs().items()
    return Analysis(tuple(_option(judgement, chances, *each) for each in costs), chances.held())


def _option(judgement: Judgement, chances: Chances, move: Move, cost: float) -> Option:
    view = judgement.view
    if move.action is Action.BIG_GIN:
        return Option(move, cost, 0)
    if move.action is Action.PASS and view.phase is Phase.FIFTIETH:
        return Option(move, cost, view.deadwood)
    if move.action in (Action.DRAW, Action.PASS):
        danger = chances.danger(view.pile[-1]) if move.action is Action.PASS else None
        return Option(move, cost, view.deadwood, cards_in(Prospects(view, view.hand).outs), danger)
    choice = judgement.choice(move)
    then = None if view.throwing else choice.throw
    kept = (view.hand if view.throwing else view.hand | 1 << view.pile[-1]) ^ 1 << choice.card
    left = bits.deadwood(kept)
    if choice.knock:
        risk = chances.undercut(choice.card) if left and not surely_wins(view, kept) else 0.0
        return Option(move, cost, left, undercut=risk, then=then)
    outs = cards_in(Prospects(view, kept).outs)
    return Option(move, cost, left, outs, chances.danger(choice.card), then=then)
