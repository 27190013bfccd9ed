"""Lessons, and the coached game. A visitor has one table for each, dealt again in place."""

from dataclasses import replace

from django.db import transaction

from engine.card import Card, cards
from engine.coach.review import warn
from engine.moves import Action, Move
from engine.rules import Rules
from engine.view import View
from play.models import Deal, FinishedLesson, Kind, Match, Seat
from play.models.tokens import token_for
from play.queries import learn as known
from play.services import dealing, display, matches, moves
from play.services.commits import commit, save_seat
from play.services.refusals import RefusedError, StaleError, Why, unless_overtaken
from play.storage import conversions, hot_path
from play.storage.learn import Lesson, warned_of
from play.storage.sitting import Sitting

LEVEL = "easy"


def open_lesson(visitor_id: str, lesson: Lesson) -> Sitting:
    """Where the visitor left it or, if that was the end, from the start."""
    earlier = known.latest(visitor_id, lesson)
    if earlier and not lesson.is_over(earlier):
        return earlier
    match = _match(visitor_id, Kind.LESSON, lesson.deck, earlier)
    deal = Deal(match=match, number=1, dealer=lesson.dealer, deck=lesson.deck, moves=lesson.opening)
    return _replace(visitor_id, lesson, deal)


def open_coached(visitor_id: str) -> Sitting:
    earlier = known.latest(visitor_id, None)
    if earlier and not earlier.match.ended:
        return earlier
    match = _match(visitor_id, Kind.COACHED, Kind.COACHED, earlier)
    # The computer deals, so that the learner has the first word.
    return _replace(visitor_id, None, dealing.new_deal(match, 1, dealer=1))


def _match(visitor_id: str, kind: Kind, name: str, earlier: Sitting | None) -> Match:
    """It keeps its address, so that Back finds it and pressing twice cannot make two."""
    match_id = earlier.match.pk if earlier else token_for("learning", f"{visitor_id} {name}")
    return Match(
        id=match_id,
        kind=kind,
        series=match_id,
        rules=conversions.rules_json(Rules()),
        version=earlier.match.version + 1 if earlier else 0,
    )


def _replace(visitor_id: str, lesson: Lesson | None, deal: Deal) -> Sitting:
    sitting = matches.against_computer(Seat(index=0, visitor_id=visitor_id), LEVEL, deal)
    earlier = list(known.tables(visitor_id, lesson).values_list("pk", flat=True))
    try:
        with unless_overtaken():
            matches.delete(Match.objects.filter(pk__in=earlier))
            matches.delete(Match.objects.filter(seats__visitor=visitor_id, practice_of__in=earlier))
            return matches.save_new(sitting)
    except StaleError:
        if theirs := known.latest(visitor_id, lesson):
            return theirs
        raise


def read_on(sitting: Sitting, lesson: Lesson, leaving: int) -> Sitting:
    if leaving != lesson.place(sitting):
        raise StaleError
    step = lesson.steps[leaving]
    if step.find or step.play or lesson.is_over(sitting):
        raise RefusedError(Why.NOTHING_TO_SKIP)
    return _step_on(sitting, lesson)


def tap_card(sitting: Sitting, lesson: Lesson, card: Card) -> Sitting:
    step = lesson.steps[lesson.place(sitting)]
    if card in cards(step.find):
        return _step_on(sitting, lesson)
    if step.play and sitting.view.allows(Move(Action.DISCARD, card)):
        return _show(sitting, step=lesson.place(sitting), picked=str(card))
    return _show(sitting, step=lesson.place(sitting), slip=f"pick {card}")


def try_move(sitting: Sitting, lesson: Lesson, move: Move) -> Sitting:
    """Make the move if the lesson asks for it. Any other changes nothing but the message."""
    place = lesson.place(sitting)
    if not (sitting.view.allows(move) and move.plain in lesson.steps[place].answers):
        # The right card, tapped again from habit, stays lifted for the knock.
        knocks = Move(Action.KNOCK, move.card) in lesson.steps[place].answers
        return _show(
            sitting, step=place, slip=str(move), **({"picked": str(move.card)} if knocks else {})
        )
    script = lesson.moves_before(place + 1)

    def scripted(sitting: Sitting, view: View) -> Move:
        return script[len(view.events)]

    with unless_overtaken():
        return _note_if_over(moves.move(sitting, move, scripted), lesson)


def _step_on(sitting: Sitting, lesson: Lesson) -> Sitting:
    with unless_overtaken():
        return _note_if_over(_show(sitting, step=lesson.place(sitting) + 1), lesson)


def _show(sitting: Sitting, **highlights: object) -> Sitting:
    """Highlight these, and nothing that was highlighted before."""
    sitting.seat.highlights = {}
    return display.highlight(sitting, **highlights)


def _note_if_over(sitting: Sitting, lesson: Lesson) -> Sitting:
    if lesson.is_over(sitting):
        row = FinishedLesson(visitor_id=sitting.seat.visitor_id or "", lesson=lesson.name)
        FinishedLesson.objects.bulk_create([row], ignore_conflicts=True)
    return sitting


def coached_move(sitting: Sitting, move: Move) -> Sitting:
    """Hold a costly move back, once."""
    moves.require_play(sitting)
    view, plain = sitting.view, move.plain
    if view.allows(move) and warned_of(sitting) != plain:
        if display.ask_about_gin(sitting, move):
            return sitting
        if not (sitting.asked_about_gin and sitting.picked == move.card) and warn(view, plain):
            picked = {} if plain.card is None else {"picked": str(plain.card)}
            return _show(sitting, warned=str(plain), **picked)
    return moves.move(sitting, move)


def undo(sitting: Sitting) -> Sitting:
    """Go back to the visitor's last decision. After a showdown they have seen too much."""
    moves.require_play(sitting)
    if sitting.state.over:
        raise RefusedError(Why.TOO_LATE_TO_UNDO)
    decisions = [it for it in sitting.state.history()[:-1] if it.turn == sitting.seat.index]
    if not decisions:
        raise RefusedError(Why.NOTHING_TO_UNDO)
    sitting.dealt.moves = conversions.moves_text(decisions[-1])
    with transaction.atomic():
        commit(sitting.match)
        hot_path.save(sitting.dealt, ["moves"])
        save_seat(sitting.seat)
        return _show(replace(sitting), undone=True)
