"""Statistics as tables, and the coach's view of a visitor's recent hands."""

from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from play.presenters.charts import Chart, chart
from play.wording import statistics as words

if TYPE_CHECKING:
    from play.queries.statistics import Figures, Recent

WINDOW = 10


class Progress(NamedTuple):
    appraised: int
    waiting: int
    chart: Chart | None
    average: str
    luck: list[tuple[str, str, str]]
    """A measure, the visitor's figure, and the computer's."""
    computer_hands: int


def figure_rows(by_opponent: "dict[str, Figures]") -> list[tuple[str, list[int]]]:
    return [
        (words.figure(field), [getattr(figures, field) for figures in by_opponent.values()])
        for field in words.FIGURES
    ]


def progress(recent: "list[Recent]") -> Progress:
    costs = [each.cost for each in reversed(recent) if each.cost is not None]
    lucks = [each.luck for each in recent if each.luck and each.level]
    drawn, average = None, ""
    if costs:
        trend = [fmean(costs[max(end - WINDOW, 0) : end]) for end in range(1, len(costs) + 1)]
        average = f"{trend[-1]:.1f}"
        each_hand, on_average = words.chart_lines(WINDOW)
        drawn = chart(
            words.chart_description(len(costs), average),
            [("dots", each_hand, costs), ("mine", on_average, trend)],
            words.chart_ends(),
        )
    return Progress(len(costs), len(recent) - len(costs), drawn, average, _luck(lucks), len(lucks))


def _luck(lucks: list[list[list[int]]]) -> list[tuple[str, str, str]]:
    if not lucks:
        return []
    dealt, melded = [], []
    for side in (0, 1):
        deadwood, draws, melding = map(sum, zip(*(both[side] for both in lucks), strict=True))
        dealt.append(f"{deadwood / len(lucks):.1f}")
        melded.append(f"{melding / draws:.0%}" if draws else "–")
    deals, melds = words.luck_measures()
    return [(deals, dealt[0], dealt[1]), (melds, melded[0], melded[1])]
