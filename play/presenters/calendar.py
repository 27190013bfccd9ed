"""A month of daily deals."""

from calendar import Calendar
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from play.models import DailyTry
from play.presenters.daily import played
from play.wording import daily as words
from play.wording.numbers import signed


class Square(NamedTuple):
    day: date
    look: str
    spoken: str = ""
    """Empty for a day that cannot be opened."""
    mark: str = ""


class Month(NamedTuple):
    first: date
    weekdays: list[date]
    weeks: list[list[Square | None]]
    earlier: date | None
    later: date | None


def month(first: date, tries: Iterable[DailyTry], span: tuple[date, date], oldest: date) -> Month:
    """`span` is the first and last day that can be begun, and `oldest` the first that is shown."""
    by_day, today = {tried.day_id: tried for tried in tries}, span[1]

    def square(day: date) -> Square:
        tried = by_day.get(day)
        if tried is None and not span[0] <= day <= today:
            return Square(day, "shut")
        if tried is None or not tried.match.ended:
            spoken = words.in_the_calendar(day, None, tried is not None, late=False)
            return Square(day, "begun" if tried else "unplayed", spoken, "…" if tried else "")
        lead = sum(hand.lead for hand in played(tried.day, tried.match))
        spoken = words.in_the_calendar(day, lead, True, tried.late)
        return Square(day, "late" if tried.late else "played", spoken, signed(lead))

    weeks = Calendar().monthdatescalendar(first.year, first.month)
    before, after = first - timedelta(1), (first + timedelta(31)).replace(day=1)
    return Month(
        first,
        weeks[0],
        [[square(day) if day.month == first.month else None for day in week] for week in weeks],
        before if before >= oldest else None,
        after if after <= today else None,
    )
