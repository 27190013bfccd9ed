"""Small line charts, as the coordinates that the chart template draws."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 30, 312, 10, 110


class Series(NamedTuple):
    look: str
    label: str
    points: list[tuple[str, str]]


class Chart(NamedTuple):
    description: str
    series: list[Series]
    grid: list[tuple[str, str]]
    """Each level line's height and its value."""
    first: str
    last: str
    cursor: str


def chart(
    description: str,
    series: Sequence[tuple[str, str, Sequence[float]]],
    ends: tuple[str, str],
    cursor: int | None = None,
    from_zero: bool = True,
) -> Chart:
    """`series` holds each line's look, label and values, all of one length."""
    length = len(series[0][2])
    highest = max(value for _, _, values in series for value in values)
    lowest = 0 if from_zero else min(value for _, _, values in series for value in values)
    base = floor(lowest / 10) * 10
    ceiling = max(ceil(highest / 10) * 10, base + 10)

    def x(place: int) -> str:
        return f"{LEFT + (RIGHT - LEFT) * (place / (length - 1) if length > 1 else 0.5):.1f}"

    def y(value: float) -> str:
        return f"{BOTTOM - (BOTTOM - TOP) * (value - base) / (ceiling - base):.1f}"

    return Chart(
        description,
        [
            Series(look, label, [(x(place), y(value)) for place, value in enumerate(values)])
            for look, label, values in series
        ],
        [(y(level), str(level)) for level in (base, (base + ceiling) // 2, ceiling)],
        *ends,
        cursor="" if cursor is None else x(cursor),
    )
