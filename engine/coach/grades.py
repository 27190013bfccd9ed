"""How good a player is, from what their mistakes cost, on a scale that has the levels on it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.coach.marks import Marks

USUAL_TURNS = 6
"""Hands last longer against some players, so costs are reckoned for a hand of this many turns."""
FEWEST_HANDS = 5
"""Fewer than this get no grade. Most matches have more."""
SETTLED_HANDS = 40
"""With fewer than this, a grade is provisional."""


class Grade(StrEnum):
    """From the best to the worst."""

    MASTER = "master"
    STRONG = "strong"
    CLUB = "club"
    CASUAL = "casual"
    IMPROVING = "improving"
    BEGINNER = "beginner"


UP_TO = {
    Grade.MASTER: 0.6,
    Grade.STRONG: 1.3,
    Grade.CLUB: 2.8,
    Grade.CASUAL: 5.0,
    Grade.IMPROVING: 7.0,
    Grade.BEGINNER: float("inf"),
}
"""The highest cost of each grade."""
LEVEL_COSTS = {"easy": 8.6, "casual": 3.8, "normal": 2.1, "expert": 0.0}
"""Each level's mean from `python -m engine grades`. Expert sets the marks, so it scores 0."""


def grade_of(cost: float) -> Grade:
    return next(grade for grade, most in UP_TO.items() if cost <= most)


class Total(NamedTuple):
    """Hands added up. It is all that need be kept of a day or a match."""

    hands: int = 0
    turns: int = 0
    counted: float = 0.0

    @staticmethod
    def of(hands: Iterable[Marks]) -> "Total":
        return Total.sum(Total(1, each.turns, each.counted) for each in hands)

    @staticmethod
    def sum(totals: Iterable["Total"]) -> "Total":
        hands, turns, counted = map(sum, zip(Total(), *totals, strict=True))
        return Total(hands, turns, round(counted, 1))

    @property
    def cost(self) -> float:
        """The points that mistakes cost in a hand of the usual length."""
        return round(USUAL_TURNS * self.counted / max(self.turns, 1), 1)

    @property
    def grade(self) -> Grade | None:
        """None if there are too few hands to tell."""
        return grade_of(self.cost) if self.hands >= FEWEST_HANDS else None

    @property
    def provisional(self) -> bool:
        return self.hands < SETTLED_HANDS
