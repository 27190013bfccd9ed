"""Picks a solver's next puzzle, so that no one theme or trick comes up often enough to pay."""

from collections import defaultdict
from collections.abc import Mapping
from heapq import nsmallest
from random import Random
from typing import TypeVar

from engine.coach.bad_habits import BadHabit
from engine.puzzles.store import Answer, Puzzle, Theme, shipped

Key = TypeVar("Key")
Group = TypeVar("Group")

THEME_SHARES = {Theme.DRAW: 3, Theme.DISCARD: 3, Theme.KNOCK: 3, Theme.WALL: 1}
ANSWER_SHARES = dict.fromkeys(Answer, 2) | {Answer.TAKE: 1, Answer.TAKE_TO_KNOCK: 1}
"""The two sorts of take share one half of their question, as each other answer has a half."""
OPPOSITES = {
    BadHabit.PASSING_A_KNOCK: BadHabit.TAKING_POOR_CARDS,
    BadHabit.PASSING_GOOD_CARDS: BadHabit.TAKING_POOR_CARDS,
    BadHabit.TAKING_POOR_CARDS: BadHabit.PASSING_GOOD_CARDS,
    BadHabit.FEEDING: BadHabit.HOLDING_HIGH_CARDS,
    BadHabit.HOLDING_HIGH_CARDS: BadHabit.THROWING_OUTS,
    BadHabit.THROWING_OUTS: BadHabit.HOLDING_HIGH_CARDS,
    BadHabit.KNOCKING_INTO_UNDERCUTS: BadHabit.WAITING_TOO_LONG,
    BadHabit.KNOCKING_TOO_SOON: BadHabit.WAITING_TOO_LONG,
    BadHabit.WAITING_TOO_LONG: BadHabit.KNOCKING_TOO_SOON,
}
"""The fault of whoever corrects a habit too far."""
OPPOSITE_SHARE = 1 / 3
"""A habit's puzzles all have one sort of answer, so its opposite's are mixed in."""
CHOICE = 20
"""The puzzle is any of this many that suit best, so that no two people share a path."""


def next_puzzle(
    ratings: Mapping[str, float], aim: float, rng: Random, habit: BadHabit | None = None
) -> Puzzle:
    """One of the puzzles that `ratings` names, as near the rating `aim` as its kind allows.

    The theme and the sort of answer are drawn first, and by chance: a rotation would be a trick.
    A `habit` narrows the choice for as long as any puzzle on it is left.
    """
    puzzles = [shipped()[name] for name in ratings]
    if habit is not None:
        wanted = OPPOSITES[habit] if rng.random() < OPPOSITE_SHARE else habit
        puzzles = [each for each in puzzles if each.habit is wanted] or puzzles
    kinds: dict[Theme, dict[Answer, list[Puzzle]]] = defaultdict(lambda: defaultdict(list))
    for each in puzzles:
        kinds[each.theme][each.answer].append(each)
    alike = _drawn(_drawn(kinds, THEME_SHARES, rng), ANSWER_SHARES, rng)
    return rng.choice(nsmallest(CHOICE, alike, key=lambda each: abs(ratings[each.id] - aim)))


def _drawn(groups: Mapping[Key, Group], shares: Mapping[Key, int], rng: Random) -> Group:
    return rng.choices(list(groups.values()), [shares[key] for key in groups])[0]
