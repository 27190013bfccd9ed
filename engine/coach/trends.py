"""A player's costliest habits over some hands, and whether each is fading."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import fmean, variance
from typing import NamedTuple

from engine.coach.bad_habits import BadHabit
from engine.coach.marks import Marks

FEWEST_HANDS = 20
"""For a trend, which sets the later half of the hands against the earlier."""
CLEAR_CHANGE = 1.645
"""In standard errors: a habit that has not changed is said to have, one time in ten."""


class Trend(StrEnum):
    FADING = "fading"
    STEADY = "steady"
    GROWING = "growing"


class Weakness(NamedTuple):
    habit: BadHabit
    cost: float
    """In points a hand."""
    hands: int
    """How many of the hands show it."""
    worst_hand: int
    """The place, among the hands given, of the one in which it cost most."""
    step: int
    """The `Mistake.step` to show in that hand."""
    trend: Trend | None
    """None if there are too few hands to tell."""


def weaknesses(hands: Sequence[Marks]) -> list[Weakness]:
    """Each habit that shows in these hands, the costliest first. The hands come oldest first."""
    found = []
    for habit in BadHabit:
        costs = [each.lapses[habit].cost if habit in each.lapses else 0.0 for each in hands]
        if any(costs):
            worst = max(range(len(costs)), key=lambda place: (costs[place], place))
            shown, step = sum(map(bool, costs)), hands[worst].lapses[habit].step
            found.append(
                (
                    -sum(costs),
                    Weakness(habit, round(fmean(costs), 1), shown, worst, step, _trend(costs)),
                )
            )
    return [weakness for _, weakness in sorted(found)]


def _trend(costs: list[float]) -> Trend | None:
    if len(costs) < FEWEST_HANDS:
        return None
    earlier, later = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    error = (variance(earlier) / len(earlier) + variance(later) / len(later)) ** 0.5
    change = fmean(later) - fmean(earlier)
    if abs(change) <= CLEAR_CHANGE * error:
        return Trend.STEADY
    return Trend.FADING if change < 0 else Trend.GROWING
