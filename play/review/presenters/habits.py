"""A player's costliest habits, each with one of their own hands."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.trends import weaknesses
from play.models import Appraisal
from play.review.presenters.decisions import Decision, decision
from play.review.storage import Example, marks_of
from play.review.wording import habits as words


class Habit(NamedTuple):
    code: str
    name: str
    advice: str
    cost: str
    trend: str
    trend_told: str
    example: Decision | None


def habits(examples: Sequence[Example], recent: Sequence[Appraisal] | None) -> list[Habit]:
    """A trend goes by recent play. With None, the coach has yet to go through it."""
    trends = {it.habit: it.trend for it in weaknesses([marks_of(each) for each in recent or ()])}
    return [
        Habit(
            code=weakness.habit,
            name=words.name(weakness.habit),
            advice=words.advice(weakness.habit),
            cost=words.cost(cost, weakness.hands, among),
            trend=trends.get(weakness.habit) or "",
            trend_told=words.trend(trends[weakness.habit]) if weakness.habit in trends else "",
            example=decision(deal, seat, weakness.step),
        )
        for weakness, cost, among, deal, seat in examples
    ]
