"""The list of lessons, and what a lesson or the coached game adds to the table."""

from typing import NamedTuple

from django.urls import reverse

from engine.card import Card, cards
from engine.moves import Action
from play.learn.storage import Lesson, Step, slip
from play.learn.wording import table as words
from play.learn.wording.lessons import KNOCKING, LESSONS
from play.site.wording import site
from play.table.presenters.felt import Button, Felt
from play.table.presenters.hand import HandCard
from play.table.presenters.parts import Table
from play.table.presenters.table import add_verdict
from play.table.storage.seated import SeatedMatch
from play.table.wording import felt as felt_words

STYLESHEET = "learn/learn-table.css"


class Listed(NamedTuple):
    name: str
    number: int
    title: str
    summary: str
    finished: bool


class Course(NamedTuple):
    lessons: list[Listed]
    finished: int
    next: Listed | None
    coached_in_play: bool


def course(finished: set[str], coached_in_play: bool) -> Course:
    listed = [
        Listed(it.name, number, str(it.title), str(it.summary), it.name in finished)
        for number, it in enumerate(LESSONS, 1)
    ]
    to_do = [each for each in listed if not each.finished]
    return Course(listed, len(listed) - len(to_do), next(iter(to_do), None), coached_in_play)


def customise_lesson(shown: Table, seated: SeatedMatch, lesson: Lesson) -> None:
    place, title = lesson.place(seated), str(lesson.title)
    step = lesson.steps[place]
    shown.stylesheet, shown.title, shown.links = STYLESHEET, site.title(title), ()
    if shown.bar:
        label = words.label(title, LESSONS.index(lesson) + 1)
        shown.bar = shown.bar._replace(
            label=label, detail="", level=words.teacher(), leave=reverse("learn")
        )
    if shown.play:
        shown.play = _pointing(shown.play, step, helping=bool(slip(seated)))
    shown.buttons = _buttons(shown, lesson, place, bool(slip(seated)))
    if seated.highlights and not seated.picked:
        shown.news, shown.cue = (), ""
    picked = [it for it in step.answers if it.card is not None and it.card == seated.picked]
    look = "lesson" if _counts_deadwood(lesson) else "lesson early"
    gin, button_only = not seated.view.deadwood, bool(shown.play and shown.play.button_only)
    if slip(seated) and picked:
        shown.say(words.knock_instead(gin), f"ask {look}")
    elif slip(seated):
        reason = words.why_not(step, seated.view, slip(seated))
        shown.say(site.aloud(reason, str(step.says)), f"ask {look}")
    elif picked:
        shown.say(words.finish_move(picked[0], gin, button_only), f"hint {look}")
    else:
        shown.say(site.aloud(str(step.news), str(step.says)), f"hint {look}")


def _counts_deadwood(lesson: Lesson) -> bool:
    """Until the lesson that explains them, the count and the knock are kept out of sight."""
    return LESSONS.index(lesson) >= LESSONS.index(KNOCKING)


def _pointing(felt: Felt, step: Step, helping: bool) -> Felt:
    """Light up what the step is about or, after a wrong try, what would answer it."""
    actions = {move.action for move in step.answers}
    thrown = [move.card for move in step.answers if move.card is not None]
    answers: list[Card] = [*cards(step.find), *thrown]
    lit = answers if helping and answers else cards(step.shows)

    def light(row: list[HandCard]) -> list[HandCard]:
        return [it._replace(classes=f"{it.classes} hinted") if it.card in lit else it for it in row]

    return felt._replace(
        rows=(light(felt.rows[0]), light(felt.rows[1])),
        stock=felt.stock._replace(
            open=felt.stock.open and bool(actions), hinted=helping and Action.DRAW in actions
        ),
        pile=felt.pile._replace(
            open=felt.pile.open and bool(actions),
            hinted=felt.pile.top in lit or (helping and Action.TAKE in actions),
        ),
    )


def _buttons(shown: Table, lesson: Lesson, place: int, helping: bool) -> tuple[Button, ...]:
    step = lesson.steps[place]
    if place == len(lesson.steps) - 1:
        onward = words.button("coached" if lesson is LESSONS[-1] else "lesson")
        return (
            Button("lessons", "", words.button("lessons"), href=reverse("learn")),
            Button("next", "onward", onward, look="main", focus=True),
        )
    if not step.play:
        reading = not step.find
        return (Button("next", f"next {place}", words.button("on"), reading, "main", reading),)
    wanted = step.answers[0].action
    return tuple(
        it._replace(
            look=f"{it.look} hinted" if helping and it.enabled and it.id == wanted else it.look,
            focus=it.id == wanted,
        )
        for it in shown.buttons
        if _counts_deadwood(lesson) or it.id != "knock"
    )


def customise_coached(shown: Table, seated: SeatedMatch) -> None:
    """A coached game from release 1.1, which was promised to count for nothing."""
    if shown.bar and shown.pad:
        shown.bar = shown.bar._replace(detail=words.coached_detail(), leave=reverse("learn"))
        shown.pad = shown.pad._replace(practice=False)
    if seated.at_the_end:
        add_verdict(shown, seated)
        shown.remark, shown.has_report = words.not_counted(), False
        shown.buttons = (
            Button("again", "again", felt_words.button("again"), look="main", focus=True),
        )
