"""What the lessons and the coached game say besides their scripts."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.card import Card, card
from engine.moves import THROWS, Action, Move, Refusal, parse_move
from engine.view import View
from play.learn.storage import Step
from play.table.refusals import ILLEGAL_MOVES

BUTTONS = {
    "on": gettext_noop("Next"),
    "lessons": gettext_noop("All lessons"),
    "lesson": gettext_noop("Next lesson"),
    "coached": gettext_noop("Coached game"),
}
# The usual sentences use words that a learner has yet to meet.
GENTLER = {
    Refusal.TAKE_OR_PASS: gettext_noop("The face-down cards come later."),
    Refusal.UPCARD_PASSED: gettext_noop("You both passed that card, so it stays there."),
    Refusal.DRAW_FIRST: gettext_noop("Throwing comes second: a turn starts with a new card."),
    Refusal.ALREADY_DRAWN: gettext_noop("You have had your card for this turn."),
    Refusal.NO_OFFER: gettext_noop("You can pass only at the start of a hand."),
    Refusal.TOO_MUCH_DEADWOOD: gettext_noop("Too much is left outside your melds to knock."),
}


def button(name: str) -> str:
    return _(BUTTONS[name])


def label(title: str, number: int) -> str:
    return _("%(title)s\nLesson %(number)s: arranged cards") % {"title": title, "number": number}


def teacher() -> str:
    return _("Teacher")


def finish_move(move: Move, gin: bool, button_only: bool) -> str:
    """What is left to do, once the right card has been picked."""
    if move.action is Action.DISCARD and button_only:
        return _("Good. Now press Discard.")
    if move.action is Action.DISCARD:
        return _("Good. Tap it again, or press Discard, to throw it away.")
    return _("That’s the one. Now press Gin.") if gin else _("Good. Now press Knock.")


def knock_instead(gin: bool) -> str:
    if gin:
        return _("Right card, but discarding would play on. Press Gin to end the hand.")
    return _("Right card, but discarding would play on. Press Knock to end the hand.")


def why_not(step: Step, view: View, slip: str) -> str:
    """The reason against a wrong tap. The step's own sentence is said again after it."""
    verb, _space, named = slip.partition(" ")
    if not (step.find or step.play):
        return _("No need to move just now.")
    if step.find:
        return _about_card(step, view, card(named)) if verb == "pick" else _("No need to move yet.")
    move = Move(Action.DISCARD, card(named)) if verb == "pick" else parse_move(slip)
    if refusal := view.refusal(move):
        if refusal is Refusal.TAKE_OR_PASS and move.action in THROWS:
            refusal = Refusal.DRAW_FIRST
        return _(GENTLER[refusal]) if refusal in GENTLER else str(ILLEGAL_MOVES[refusal])
    if move.action not in THROWS or move.card is None:
        return str(step.reasons[move.action])
    if step.answers[0].action is Action.KNOCK and move.card in view.arrangement.loose:
        sentence = _("That would leave %(count)s deadwood, and you can do better.")
        return sentence % {"count": view.leaves[move.card]}
    return _about_card(step, view, move.card)


def _about_card(step: Step, view: View, tapped: Card) -> str:
    if not view.hand >> tapped & 1:
        return str(ILLEGAL_MOVES[Refusal.NOT_HELD])
    if tapped not in view.arrangement.loose:
        return _("%(card)s is in a meld already, so leave it there.") % {"card": tapped.label}
    about = next((each for each in step.reasons if str(tapped) in each.split()), "")
    return str(step.reasons[about])


def coached_detail() -> str:
    return _("Coached game, not counted")


def not_counted() -> str:
    return _("This game is not in your statistics.")
