"""A hint for a position, and the costly decisions of a round."""

from dataclasses import replace
from enum import StrEnum
from math import inf
from typing import NamedTuple

from engine.coach.bad_habits import BadHabit, habit_behind
from engine.coach.facts import Reason
from engine.coach.judge import MISTAKE, Judgement
from engine.coach.reasons import explain
from engine.habits import STRANGER, Habits
from engine.moves import TAKE, Action, Move
from engine.round import Phase, Round
from engine.scoring import Outcome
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
    against_strong: float = inf
    """What it would have cost against a strong player."""

    @property
    def kind(self) -> Decision:
        """It is about the knock if either move ends the hand."""
        actions = {self.played.action, self.better.move.action}
        if actions & {Action.KNOCK, Action.BIG_GIN}:
            return Decision.KNOCK
        return Decision.DISCARD if Action.DISCARD in actions else Decision.DRAW

    @property
    def habit(self) -> BadHabit | None:
        return habit_behind(self.better.reason)


def hint(view: View) -> Advice:
    move = Judgement(view).best
    return Advice(move, explain(view, move))


def judge_move(view: View, played: Move, least_cost: float = MISTAKE) -> Mistake | None:
    judgement = Judgement(view)
    if (cost := judgement.cost(played)) < least_cost:
        return None
    better = Advice(judgement.best, explain(view, judgement.best, played))
    against_strong = Judgement(replace(view, opponent=STRANGER)).cost(played)
    return Mistake(len(view.events), played, better, cost, against_strong)


def warn(view: View, move: Move) -> Mistake | None:
    """The mistake that a legal move would be, if it is worth speaking up before it is made."""
    return judge_move(view, move, WORTH_A_WARNING)


def mistakes(
    state: Round,
    seat: int,
    score: tuple[int, int],
    *,
    deciding: bool = False,
    opponent: Habits = STRANGER,
) -> list[Mistake]:
    """The seat's mistakes, costliest first. `score` is by seat, from before the round."""
    found = (
        judge_move(view_of(before, seat, score, deciding=deciding, opponent=opponent), move)
        for before, move in zip(state.history(), state.moves, strict=False)
        if before.turn == seat
    )
    return sorted(filter(None, found), key=lambda mistake: -mistake.cost)


def why_the_wall(
    state: Round,
    seat: int,
    score: tuple[int, int],
    *,
    deciding: bool = False,
    opponent: Habits = STRANGER,
) -> tuple[int, Reason] | None:
    """In a hand that ended at the wall, the step at which the seat last let a knock go by, and why.

    None if the hand ended otherwise, or the seat could never knock.
    """
    if not state.over or state.result().outcome is not Outcome.WALL:
        return None
    for step, before in reversed(list(enumerate(state.history()[:-1]))):
        view = view_of(before, seat, score, deciding=deciding, opponent=opponent)
        if view.knocks or (view.phase is Phase.FIFTIETH and view.allows(TAKE)):
            return step, explain(view, state.events[step].move)
    return None
