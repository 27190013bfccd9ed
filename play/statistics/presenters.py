"""Statistics as tables, and the coach's view of a visitor's recent hands."""

from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from engine.coach.review import Decision
from play.review.wording.report import kind as kind_name
from play.site.presenters.charts import Chart, chart
from play.site.wording import labels
from play.site.wording.numbers import percentage, tenths
from play.statistics import wording as words

if TYPE_CHECKING:
    from play.statistics.queries import Figures, Recent

WINDOW = 10


class Progress(NamedTuple):
    appraised: int
    waiting: int
    chart: Chart | None
    average: str
    faultless: bool
    luck: list[tuple[str, str, str]]
    """A measure, the visitor's figure, and the computer's."""
    computer_hands: int
    by_kind: "ByKind | None"


class ByKind(NamedTuple):
    chart: Chart
    rows: list[tuple[str, str, str]]
    """A kind of decision, and its cost for each hand: lately, and before that if there was any."""
    window: int


def figure_rows(by_opponent: "dict[str, Figures]") -> list[tuple[str, list[int]]]:
    return [
        (words.figure(field), [getattr(figures, field) for figures in by_opponent.values()])
        for field in words.FIGURES
    ]


def progress(recent: "list[Recent]") -> Progress:
    costs = [each.cost for each in reversed(recent) if each.cost is not None]
    lucks = [each.luck for each in recent if each.luck and each.level]
    drawn, average, lately = None, "", 0.0
    if costs:
        trend = _trend(costs)
        lately, average = round(trend[-1], 1), tenths(trend[-1])
        each_hand, on_average = words.chart_lines(WINDOW)
        drawn = chart(
            words.chart_description(len(costs), average),
            [("dots", each_hand, costs), ("mine", on_average, trend)],
            labels.chart_ends(),
        )
    kinds = [each.kinds for each in reversed(recent) if each.kinds]
    by_kind = _by_kind(kinds, lately) if any(costs) and len(kinds) == len(costs) else None
    waiting = len(recent) - len(kinds)
    return Progress(
        len(costs), waiting, drawn, average, not lately, _luck(lucks), len(lucks), by_kind
    )


def _trend(costs: list[float]) -> list[float]:
    return [fmean(costs[max(end - WINDOW, 0) : end]) for end in range(1, len(costs) + 1)]


def _by_kind(hands: list[dict[str, float]], average: float) -> ByKind:
    costs = {kind: [hand[kind] for hand in hands] for kind in Decision}
    lately = shares_of(average, [fmean(each[-WINDOW:]) for each in costs.values()])
    rows = [
        (kind_name(kind), tenths(now), tenths(fmean(each[:-WINDOW])) if each[:-WINDOW] else "")
        for (kind, each), now in zip(costs.items(), lately, strict=True)
    ]
    lines = [(str(kind), kind_name(kind), _trend(each)) for kind, each in costs.items()]
    drawn = chart(words.kinds_description(WINDOW), lines, labels.chart_ends())
    return ByKind(drawn, rows, min(len(hands), WINDOW))


def shares_of(total: float, parts: list[float]) -> list[float]:
    """The parts to a tenth, rounded so that they add up to their total as it is shown."""
    shares = [int(part * 10) for part in parts]
    nearest = sorted(range(len(parts)), key=lambda at: shares[at] - parts[at] * 10)
    for at in nearest[: round(total * 10) - sum(shares)]:
        shares[at] += 1
    return [each / 10 for each in shares]


def _luck(lucks: list[list[list[int]]]) -> list[tuple[str, str, str]]:
    if not lucks:
        return []
    dealt, melded = [], []
    for side in (0, 1):
        deadwood, draws, melding = map(sum, zip(*(both[side] for both in lucks), strict=True))
        dealt.append(tenths(deadwood / len(lucks)))
        melded.append(percentage(melding / draws) if draws else "–")
    deals, melds = words.luck_measures()
    return [(deals, dealt[0], dealt[1]), (melds, melded[0], melded[1])]
