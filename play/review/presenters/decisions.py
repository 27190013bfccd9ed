"""One costly decision: the coach's note on it, and the cards that it was made with."""

from typing import NamedTuple

from django.urls import reverse

from engine.card import Card
from engine.coach.review import Mistake
from engine.moves import Action, Move
from play.models import Deal
from play.review.storage import PlayedHand
from play.site.wording.numbers import tenths
from play.table.presenters.showdown import Spread, held
from play.table.wording import coach, moves, players


class Note(NamedTuple):
    step: int
    played: str
    reason: str
    cost: str


class Decision(NamedTuple):
    number: int
    """Of its hand."""
    address: str
    note: Note
    hand: Spread
    top: Card | None
    """The card on offer, where the choice was whether to take it."""
    looks: dict[Card | str, str]


def note(mistake: Mistake, hand: PlayedHand) -> Note:
    played = moves.decision(hand.final.events[mistake.step], hand.ended_in_gin)
    reason = coach.reason_in_full(mistake.better.reason)
    return Note(mistake.step, played, reason, tenths(mistake.cost))


def marked_by(move: Move, pile: tuple[Card, ...]) -> Card | str | None:
    """The card that shows a move, or "stock"."""
    if move.action is Action.DRAW:
        return "stock"
    if move.action is Action.TAKE:
        return pile[-1]
    return move.card if move.action in (Action.DISCARD, Action.KNOCK) else None


def decision(deal: Deal, seat: int, step: int) -> Decision | None:
    """None if a later release of the coach finds no fault with it."""
    hand = PlayedHand.of(deal.match, deal, seat)
    if (mistake := hand.mistake_at(step)) is None:
        return None
    view = hand.view_at(step)
    # Where the card was right and the knock was not, or the reverse, the card shows the fault.
    both = (mistake.better.move, "better"), (mistake.played, "played")
    marks = {marked_by(move, view.pile): look for move, look in both}
    return Decision(
        number=deal.number,
        address=reverse("review", args=[deal.match_id, deal.number], query={"step": step}),
        note=note(mistake, hand),
        hand=held(players.you(), True, view),
        top=None if view.throwing else view.pile[-1],
        looks={where: look for where, look in marks.items() if where is not None},
    )
