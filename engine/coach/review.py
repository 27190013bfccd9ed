"""A hint for a position, and the costly decisions of a round."""

from enum import StrEnum
from typing import NamedTuple

from engine.coach.facts import Reason
from engine.coach.judge import MISTAKE, Judgement
from engine.coach.reasons import explain
from engine.moves import Action, Move
from engine.round import Round
from engine.view import View, view_of

WORTH_A_WARNING = 4.0
"""A learner who was stopped for every mistake would hardly get to play."""


class Decision(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"
    KNOCK = "knock"


class Advice(NamedTuple):
    move: Move
    reason: Reason


class Mistake(NamedTuple):
    step: int
    """How many moves of the round came before it."""
    played: Move
    better: Advice
    cost: float

    @property
    def kind(self) -> Decision:
        """It is about the knock if either move ends the hand."""
        actions = {self.played.action, self.better.move.action}
        if actions & {Action.KNOCK, Action.BIG_GIN}:
            return Decision.KNOCK
        return Decision.DISCARD if Action.DISCARD in actions else Decision.DRAW


def hint(view: View) -> Advice:
    move = Judgement(view).best
    return Advice(move, explain(view, move))


def judge_move(view: View, played: Move, least_cost: float = MISTAKE) -> Mistake | None:
    judgement = Judgement(view)
    if (cost := judgement.cost(played)) < least_cost:
        return None
    better = Advice(judgement.best, explain(view, judgement.best, played))
    return Mistake(len(view.events), played, better, cost)


def warn(view: View, move: Move) -> Mistake | None:
    """The mistake that a legal move would be, if it is worth speaking up before it is made."""
    return judge_move(view, move, WORTH_A_WARNING)


def mistakes(
    state: Round, seat: int, score: tuple[int, int], *, deciding: bool = False
) -> list[Mistake]:
    """The seat's mistakes, costliest first. `score` is by seat, from before the round."""
    found = (
        judge_move(view_of(before, seat, score, deciding=deciding), move)
        for before, move in zip(state.history(), state.moves, strict=False)
        if before.turn == seat
    )
    return sorted(filter(None, found), key=lambda mistake: -mistake.cost)
