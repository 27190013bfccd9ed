"""A grade, on a scale that has the computer's levels on it."""

from typing import NamedTuple

from engine.coach.grades import LEVEL_COSTS, UP_TO, Grade, Total, grade_of
from play.review.wording import grades as words
from play.table.wording import players

WORST_SHOWN = 2 * UP_TO[Grade.IMPROVING]
"""The lowest grade has no limit, but the scale must have an end."""


class Band(NamedTuple):
    start: str
    mine: bool


class LevelMark(NamedTuple):
    level: str
    name: str
    place: str


class Graded(NamedTuple):
    name: str
    """Blank when there are too few hands to tell."""
    provisional: bool
    told: str
    description: str
    place: str
    bands: list[Band]
    band_width: str
    levels: list[LevelMark]


def height(cost: float) -> float:
    """From 0 to 1, which is faultless. Every grade has an equal share of the scale."""
    grade, best_first = grade_of(cost), list(Grade)
    place = best_first.index(grade)
    least, most = UP_TO[best_first[place - 1]] if place else 0, min(UP_TO[grade], WORST_SHOWN)
    return 1 - (place + min((cost - least) / (most - least), 1)) / len(Grade)


def length(share: float) -> str:
    """As a drawing takes it, in any language."""
    return f"{100 * share:.1f}%"


def graded(total: Total, helped: bool) -> Graded:
    """`helped` is whether any hands were left out of it."""
    grade = total.grade
    below = [level for level, cost in LEVEL_COSTS.items() if cost >= total.cost]
    above = [level for level, cost in LEVEL_COSTS.items() if cost < total.cost]
    nearest = [players.level(each[at]) if each else "" for each, at in ((below, -1), (above, 0))]
    return Graded(
        name=words.name(grade) if grade else "",
        provisional=total.provisional,
        told=words.basis(total, helped),
        description=words.among_levels(*nearest),
        place=length(height(total.cost)),
        bands=[Band(length(at / len(Grade)), it is grade) for at, it in enumerate(reversed(Grade))],
        band_width=length(1 / len(Grade)),
        levels=[
            LevelMark(level, players.level(level), length(height(cost)))
            for level, cost in LEVEL_COSTS.items()
        ],
    )
