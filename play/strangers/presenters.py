"""A place in the queue, a rating, and what a stranger's table adds."""

from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from django.utils import timezone

from play.models import Seek, Standing
from play.site.presenters.charts import Chart, chart
from play.site.wording import site
from play.site.wording.labels import chart_ends
from play.strangers import wording as words
from play.table.presenters.felt import Button
from play.table.presenters.parts import Table

if TYPE_CHECKING:
    from play.strangers.queries import Rated

PROVISIONAL_MATCHES = 10


class QueuePlace(NamedTuple):
    state: str
    """`alone`, `looking`, `held`, `offered`, `agreed`; or `out` of the queue."""
    seek_id: str = ""
    version: int = 0
    minutes: int = 0
    """How much longer they are held back."""


def place(seek: Seek | None) -> QueuePlace:
    if seek is None:
        return QueuePlace("out")
    minutes = ceil((seek.since - timezone.now()).total_seconds() / 60)
    if seek.partner_id:
        state = "agreed" if seek.first_yes else "offered"
    elif minutes > 0:
        state = "held"
    else:
        state = "looking" if seek.others_waiting else "alone"
    return QueuePlace(state, seek.pk, seek.version, minutes)


class Rating(NamedTuple):
    points: int
    provisional: bool
    chart: Chart


def rating(history: "list[Rated]", start: float) -> Rating | None:
    if not history:
        return None
    line = [each.rating for each in history]
    if len(line) < PROVISIONAL_MATCHES:
        line.insert(0, start)
    description = words.chart_description(round(line[0]), round(line[-1]), len(history))
    drawn = chart(description, [("mine", words.chart_line(), line)], chart_ends(), from_zero=False)
    return Rating(round(line[-1]), len(history) < PROVISIONAL_MATCHES, drawn)


def customise_table(shown: Table, blocked: bool) -> None:
    if shown.phrases:
        shown.phrases = shown.phrases._replace(blocked=blocked)


def customise_ending(shown: Table, standing: Standing | None, matches: int, may_seek: bool) -> None:
    """`matches` is how many rated matches the visitor has played."""
    if standing and standing.change is not None:
        now, before = round(standing.rating), round(standing.rating - standing.change)
        shown.remark = words.rating_change(now, now - before, matches < PROVISIONAL_MATCHES)
        shown.announcement = site.aloud(shown.announcement, shown.remark)
    if may_seek:
        look = "" if shown.buttons else "main"
        shown.buttons = (
            Button("someone", "someone", words.new_opponent(), look=look),
            *shown.buttons,
        )
