"""Lessons, and the coached game. A visitor has one table for each, dealt again in place."""

from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext_lazy

from engine.card import Card, cards
from engine.coach.review import warn
from engine.moves import Action, Move
from engine.rules import Rules
from engine.view import View
from play.learn import COACHED, LESSON, queries
from play.learn.storage import Lesson, warned_of
from play.models import Deal, FinishedLesson, Match, Seat
from play.models.tokens import token_for
from play.site.refusals import RefusedError, StaleError, unless_overtaken
from play.site.storage import prepared_sql
from play.table.services import dealing, display, matches, moves
from play.table.services.commits import commit, save_seat
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch

LEVEL = "easy"

NOTHING_TO_SKIP = gettext_lazy("This step of the lesson cannot be skipped.")
NOTHING_TO_UNDO = gettext_lazy("You have made no move in this hand yet.")
TOO_LATE_TO_UNDO = gettext_lazy("Both hands have been shown, so it is too late to undo.")


def open_lesson(visitor_id: str, lesson: Lesson) -> SeatedMatch:
    """Where the visitor left it or, if that was the end, from the start."""
    earlier = queries.latest(visitor_id, lesson)
    if earlier and not lesson.is_over(earlier):
        return earlier
    match = _match(visitor_id, LESSON, lesson.deck, earlier)
    deal = Deal(match=match, number=1, dealer=lesson.dealer, deck=lesson.deck, moves=lesson.opening)
    return _replace(visitor_id, lesson, deal)


def open_coached(visitor_id: str) -> SeatedMatch:
    earlier = queries.latest(visitor_id, None)
    if earlier and not earlier.match.ended:
        return earlier
    match = _match(visitor_id, COACHED, COACHED, earlier)
    # The computer deals, so that the learner has the first word.
    return _replace(visitor_id, None, dealing.new_deal(match, 1, dealer=1))


def _match(visitor_id: str, kind: str, name: str, earlier: SeatedMatch | None) -> Match:
    """It keeps its address, so that Back finds it and pressing twice cannot make two."""
    match_id = earlier.match.pk if earlier else token_for("learning", f"{visitor_id} {name}")
    return Match(
        id=match_id,
        kind=kind,
        series=match_id,
        rules=conversions.rules_json(Rules()),
        version=earlier.match.version + 1 if earlier else 0,
    )


def _replace(visitor_id: str, lesson: Lesson | None, deal: Deal) -> SeatedMatch:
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
        return _show(seated, step=lesson.place(seated), picked=str(card))
    return _show(seated, step=lesson.place(seated), slip=f"pick {card}")


def try_move(seated: SeatedMatch, lesson: Lesson, move: Move) -> SeatedMatch:
    """Make the move if the lesson asks for it. Any other changes nothing but the message."""
    place = lesson.place(seated)
    if not (seated.view.allows(move) and move.plain in lesson.steps[place].answers):
        # The right card, tapped again from habit, stays lifted for the knock.
        knocks = Move(Action.KNOCK, move.card) in lesson.steps[place].answers
        return _show(
            seated, step=place, slip=str(move), **({"picked": str(move.card)} if knocks else {})
        )
    script = lesson.moves_before(place + 1)

    def scripted(seated: SeatedMatch, view: View) -> Move:
        return script[len(view.events)]

    with unless_overtaken():
        return _note_if_over(moves.move(seated, move, scripted), lesson)


def _step_on(seated: SeatedMatch, lesson: Lesson) -> SeatedMatch:
    with unless_overtaken():
        return _note_if_over(_show(seated, step=lesson.place(seated) + 1), lesson)


def _show(seated: SeatedMatch, **highlights: object) -> SeatedMatch:
    """Highlight these, and nothing that was highlighted before."""
    seated.seat.highlights = {}
    return display.highlight(seated, **highlights)


def _note_if_over(seated: SeatedMatch, lesson: Lesson) -> SeatedMatch:
    if lesson.is_over(seated):
        row = FinishedLesson(visitor_id=seated.seat.visitor_id or "", lesson=lesson.name)
        FinishedLesson.objects.bulk_create([row], ignore_conflicts=True)
    return seated


def coached_move(seated: SeatedMatch, move: Move) -> SeatedMatch:
    """Hold a costly move back, once."""
    moves.require_play(seated)
    view, plain = seated.view, move.plain
    if view.allows(move) and warned_of(seated) != plain:
        if display.ask_about_gin(seated, move):
            return seated
        if not (seated.asked_about_gin and seated.picked == move.card) and warn(view, plain):
            picked = {} if plain.card is None else {"picked": str(plain.card)}
            return _show(seated, warned=str(plain), **picked)
    return moves.move(seated, move)


def undo(seated: SeatedMatch) -> SeatedMatch:
    """Go back to the visitor's last decision. After a showdown they have seen too much."""
    moves.require_play(seated)
    if seated.state.over:
        raise RefusedError(TOO_LATE_TO_UNDO)
    decisions = [it for it in seated.state.history()[:-1] if it.turn == seated.seat.index]
    if not decisions:
        raise RefusedError(NOTHING_TO_UNDO)
    seated.dealt.moves = conversions.moves_text(decisions[-1])
    with transaction.atomic():
        commit(seated.match)
        prepared_sql.save(seated.dealt, ["moves"])
        save_seat(seated.seat)
        return _show(replace(seated), undone=True)
