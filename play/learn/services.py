"""Lessons, and the coached game. A visitor has one table for each lesson, dealt again in place."""

from django.utils.translation import gettext_lazy

from engine.card import Card, cards
from engine.moves import Action, Move
from engine.rules import Rules
from engine.view import View
from play.computer import services as computer
from play.learn import LESSON, queries
from play.learn.storage import Lesson
from play.models import Deal, FinishedLesson, Match, Seat, new_token
from play.models.tokens import token_for
from play.site.refusals import RefusedError, StaleError, unless_overtaken
from play.table.services import display, matches, moves
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch

LEVEL = "easy"

NOTHING_TO_SKIP = gettext_lazy("This step of the lesson cannot be skipped.")


def open_lesson(visitor_id: str, lesson: Lesson) -> SeatedMatch:
    """Where the visitor left it or, if that was the end, from the start."""
    earlier = queries.latest(visitor_id, lesson)
    if earlier and not lesson.is_over(earlier):
        return earlier
    match = _match(visitor_id, lesson, earlier)
    deal = Deal(match=match, number=1, dealer=lesson.dealer, deck=lesson.deck, moves=lesson.opening)
    return _replace(visitor_id, lesson, deal)


def start_coached(visitor_id: str) -> SeatedMatch:
    """An ordinary match against Easy, in a series of its own, so that it ends no other."""
    series = queries.coached_series(visitor_id)
    try:
        return computer.start(visitor_id, LEVEL, Rules(), new_token(), series, abandoning=None)
    except StaleError:
        if pressed_twice := queries.coached_in_play(visitor_id):
            return pressed_twice
        raise


def _match(visitor_id: str, lesson: Lesson, earlier: SeatedMatch | None) -> Match:
    """It keeps its address, so that Back finds it and pressing twice cannot make two."""
    match_id = earlier.match.pk if earlier else token_for("learning", f"{visitor_id} {lesson.deck}")
    return Match(
        id=match_id,
        kind=LESSON,
        series=match_id,
        rules=conversions.rules_json(Rules()),
        version=earlier.match.version + 1 if earlier else 0,
    )


def _replace(visitor_id: str, lesson: Lesson, deal: Deal) -> SeatedMatch:
    seated = matches.against_computer(Seat(index=0, visitor_id=visitor_id), LEVEL, deal)
    earlier = list(queries.tables(visitor_id, lesson).values_list("pk", flat=True))
    try:
        with unless_overtaken():
            matches.delete(Match.objects.filter(pk__in=earlier))
            matches.delete(Match.objects.filter(seats__visitor=visitor_id, practice_of__in=earlier))
            return matches.save_new(seated)
    except StaleError:
        if theirs := queries.latest(visitor_id, lesson):
            return theirs
        raise


def read_on(seated: SeatedMatch, lesson: Lesson, leaving: int) -> SeatedMatch:
    if leaving != lesson.place(seated):
        raise StaleError
    step = lesson.steps[leaving]
    if step.find or step.play or lesson.is_over(seated):
        raise RefusedError(NOTHING_TO_SKIP)
    return _step_on(seated, lesson)


def tap_card(seated: SeatedMatch, lesson: Lesson, card: Card) -> SeatedMatch:
    step = lesson.steps[lesson.place(seated)]
    if card in cards(step.find):
        return _step_on(seated, lesson)
    if step.play and seated.view.allows(Move(Action.DISCARD, card)):
        return display.show_only(seated, step=lesson.place(seated), picked=str(card))
    return display.show_only(seated, step=lesson.place(seated), slip=f"pick {card}")


def try_move(seated: SeatedMatch, lesson: Lesson, move: Move) -> SeatedMatch:
    """Make the move if the lesson asks for it. Any other changes nothing but the message."""
    place = lesson.place(seated)
    if not (seated.view.allows(move) and move.plain in lesson.steps[place].answers):
        # The right card, tapped again from habit, stays lifted for the knock.
        knocks = Move(Action.KNOCK, move.card) in lesson.steps[place].answers
        return display.show_only(
            seated, step=place, slip=str(move), **({"picked": str(move.card)} if knocks else {})
        )
    script = lesson.moves_before(place + 1)

    def scripted(seated: SeatedMatch, view: View) -> Move:
        return script[len(view.events)]

    with unless_overtaken():
        return _note_if_over(moves.move(seated, move, scripted), lesson)


def _step_on(seated: SeatedMatch, lesson: Lesson) -> SeatedMatch:
    with unless_overtaken():
        return _note_if_over(display.show_only(seated, step=lesson.place(seated) + 1), lesson)


def _note_if_over(seated: SeatedMatch, lesson: Lesson) -> SeatedMatch:
    if lesson.is_over(seated):
        row = FinishedLesson(visitor_id=seated.seat.visitor_id or "", lesson=lesson.name)
        FinishedLesson.objects.bulk_create([row], ignore_conflicts=True)
    return seated
