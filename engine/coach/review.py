"""A hint for a position, and the costly decisions of a finished round."""

from random import Random
from typing import NamedTuple

from engine.coach.judge import compare, shipped_judge
from engine.coach.reasons import explain
from engine.expert.network import shipped_network
from engine.moves import BIG_GIN, Action, Move
from engine.players import expert
from engine.round import Round
from engine.view import View, view_of

MISTAKE = 2.0
"""A move that is estimated to give up fewer points than this is near enough equal."""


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
    plain_gin = played.action is Action.KNOCK and played.card and view.leaves[played.card] == 0
    if plain_gin and view.allows(BIG_GIN):
        cost = (view.rules.big_gin_bonus - view.rules.gin_bonus) * view.multiplier
        return Mistake(len(view.events), played, hint(view), cost)
    comparison = compare(view, played, shipped_network())
    if comparison is None or (estimate := float(comparison.terms @ shipped_judge())) < MISTAKE:
        return None
    better = BIG_GIN if view.allows(BIG_GIN) else comparison.best.move(view)
    advice = Advice(better, explain(view, better, played).text)
    return Mistake(len(view.events), played, advice, estimate)


def mistakes(state: Round, seat: int, score: tuple[int, int]) -> list[Mistake]:
    """The seat's mistakes, costliest first. `score` is by seat, from before the round."""
    found = (
        judge_move(view_of(before, seat, score), move)
        for before, move in zip(state.history(), state.moves, strict=False)
        if before.turn == seat
    )
    return sorted(filter(None, found), key=lambda mistake: -mistake.cost)
