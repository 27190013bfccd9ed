"""Statistics as tables, and a visitor's grade from day to day."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from engine.coach.grades import LEVEL_COSTS, SETTLED_HANDS, Grade, Total, grade_of
from play.models import Appraisal
from play.review.presenters.grades import height, length
from play.review.wording import grades
from play.site.wording.numbers import percentage, tenths
from play.statistics import wording as words

if TYPE_CHECKING:
    from play.statistics.queries import Figures

MOST_POINTS = 30
"""More days than this would run together on a phone."""

Days = Sequence[tuple[date, Total]]
Point = tuple[str, str]


class GradeChart(NamedTuple):
    description: str
    bands: list[str]
    """The grades' names, from the top."""
    levels: list[tuple[str, str]]
    """Each with its depth from the top."""
    points: list[Point]
    first: date
    last: date

    @property
    def lines(self) -> list[tuple[Point, Point]]:
        return list(zip(self.points, self.points[1:], strict=False))


class FigureTable(NamedTuple):
    columns: list[str]
    rows: list[tuple[str, list[int]]]


def figure_table(overall: "Figures", by_opponent: "Mapping[str, Figures]") -> FigureTable:
    """With no row of zeros, and no Overall beside a single opponent."""
    shown = {words.column(name): figures for name, figures in by_opponent.items()}
    if len(shown) > 1:
        shown = {words.column("overall"): overall, **shown}
    rows = [
        (words.figure(field), [getattr(figures, field) for figures in shown.values()])
        for field in words.FIGURES
    ]
    return FigureTable(list(shown), [(label, values) for label, values in rows if any(values)])


def lately(days: Days) -> Total:
    """The last of these days, with as many before it as make a settled grade."""
    total = Total()
    for _, earlier in reversed(days):
        if total.hands >= SETTLED_HANDS:
            break
        total = Total.sum([total, earlier])
    return total


def grade_chart(days: Days) -> GradeChart | None:
    """The grade as it stood at the end of each day's play, once there are two to compare."""
    stood = (
        (day, lately(days[max(at - SETTLED_HANDS, 0) : at])) for at, (day, _) in enumerate(days, 1)
    )
    costs = [(day, total.cost) for day, total in stood if total.grade]
    if len(costs) < 2:
        return None
    (first, began), (last, now) = costs[0], costs[-1]
    along = [((day - first) / (last - first), cost) for day, cost in costs]
    latest_of_each_stretch = {int(x * (MOST_POINTS - 2)): (x, cost) for x, cost in along[1:]}
    return GradeChart(
        description=words.chart_description(
            first, grades.name(grade_of(began)), last, grades.name(grade_of(now))
        ),
        bands=[grades.name(grade) for grade in Grade],
        levels=[(level, length(1 - height(cost))) for level, cost in LEVEL_COSTS.items()],
        points=[
            (length(x), length(1 - height(cost)))
            for x, cost in (along[0], *latest_of_each_stretch.values())
        ],
        first=first,
        last=last,
    )


def luck(appraisals: Sequence[Appraisal]) -> list[tuple[str, str, str]]:
    """A measure, the visitor's figure, and their opponent's."""
    if not appraisals:
        return []
    dealt, melded = [], []
    for side in (0, 1):
        deadwood, draws, melding = map(sum, zip(*(it.luck[side] for it in appraisals), strict=True))
        dealt.append(tenths(deadwood / len(appraisals)))
        melded.append(percentage(melding / draws) if draws else "–")
    deals, melds = words.luck_measures()
    return [(deals, dealt[0], dealt[1]), (melds, melded[0], melded[1])]
