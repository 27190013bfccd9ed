"""A hint for a position, and the costly decisions of a finished round."""

from random import Random
from typing import NamedTuple

from engine.coach.judge import MISTAKE, Judgement
from engine.coach.reasons import explain
from engine.moves import Move
from engine.players import expert
from engine.round import Round
from engine.view import View, view_of


class Advice(NamedTuple):
    move: Move
    reason: str


class Mistake(NamedTuple):
    step: int
    """How many moves of the round came before it."""
    played: Move
    better: Advice
    cost: float


def hint(view: View) -> Advice:
    move = expert.choose(view, Random(0))
    return Advice(move, explain(view, move).text)


def judge_move(view: View, played: Move) -> Mistake | None:
    judgement = Judgement(view)
    if (cost := judgement.cost(played)) < MISTAKE:
        return None
    better = Advice(judgement.best, explain(view, judgement.best, played).text)
    return Mistake(len(view.events), played, better, cost)


def mistakes(state: Round, seat: int, score: tuple[int, int]) -> list[Mistake]:
    """The seat's mistakes, costliest first. `score` is by seat, from before the round."""
    found = (
        judge_move(view_of(before, seat, score), move)
        for before, move in zip(state.history(), state.moves, strict=False)
        if before.turn == seat
    )
    return sorted(filter(None, found), key=lambda mistake: -mistake.cost)
