"""Statistics as tables, and the coach's view of a visitor's recent rounds."""

from statistics import fmean
from typing import NamedTuple

from play.presenters.charts import Chart, chart
from play.stats import Figures, Recent

WINDOW = 10
LABELS = {
    "matches_won": "Matches won",
    "matches_played": "Matches played",
    "streak": "Current streak",
    "longest_streak": "Longest streak",
    "hands_won": "Hands won",
    "hands_played": "Hands played",
    "gins": "Gins",
    "knocks": "Knocks",
    "undercuts_made": "Undercuts made",
    "undercuts_suffered": "Undercuts suffered",
    "hinted": "Hands with hints",
}


class Progress(NamedTuple):
    appraised: int
    waiting: int
    chart: Chart | None
    average: str
    luck: list[tuple[str, str, str]]
    """A measure, the visitor's figure, and the computer's."""
    computer_hands: int


def figure_rows(by_kind: dict[str, Figures]) -> list[tuple[str, list[int]]]:
    return [
        (label, [getattr(figures, field) for figures in by_kind.values()])
        for field, label in LABELS.items()
    ]


def progress(recent: list[Recent]) -> Progress:
    costs = [each.cost for each in reversed(recent) if each.cost is not None]
    lucks = [each.luck for each in recent if each.luck and each.level]
    drawn, average = None, ""
    if costs:
        trend = [fmean(costs[max(end - WINDOW, 0) : end]) for end in range(1, len(costs) + 1)]
        average = f"{trend[-1]:.1f}"
        drawn = chart(
            f"Points lost to mistakes in each of {len(costs)} hands; lately {average} a hand",
            [("dots", "Each hand", costs), ("mine", f"Average of {WINDOW}", trend)],
            ("Oldest", "Latest"),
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
    return [
        ("Deadwood dealt (less is luckier)", dealt[0], dealt[1]),
        ("Stock draws that melded", melded[0], melded[1]),
    ]
