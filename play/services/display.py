"""A seat's display state: the pick, the hint and the order. None of it is a move."""

from collections.abc import Sequence

from django.db import transaction

from engine.card import Card, text
from engine.coach import review
from engine.moves import Action, Move
from play.models import Round, Seat
from play.services.refusals import RefusedError, StaleError
from play.services.rounds import require_play
from play.sitting import Sitting
from play.storage import hot_path


def _mark(sitting: Sitting, **marks: object) -> Sitting:
    seat, version = sitting.seat, sitting.match.version
    seat.marks = {**sitting.marks, **marks, "version": version}
    if not hot_path.save_marks(seat, version):
        raise StaleError
    return sitting


def pick(sitting: Sitting, card: Card) -> Sitting:
    require_play(sitting)
    if refusal := sitting.view.refusal(Move(Action.DISCARD, card)):
        raise RefusedError(refusal.value)
    return _mark(sitting, picked=str(card), asked=False)


def ask_about_gin(sitting: Sitting, move: Move) -> bool:
    """Hold back, once, the plain discard of a card that would have made gin."""
    if sitting.round is None or sitting.match.ended or move.action is not Action.DISCARD:
        return False
    asked_already = sitting.marks.get("asked") and sitting.picked == move.card
    if move.card is None or sitting.view.leaves.get(move.card) != 0 or asked_already:
        return False
    _mark(sitting, picked=str(move.card), asked=True)
    return True


def hint(sitting: Sitting) -> Sitting:
    require_play(sitting)
    if sitting.with_friend:
        raise RefusedError("There are no hints against a friend.")
    if not sitting.view.my_turn:
        raise RefusedError("There is no move to make just now.")
    advice = review.hint(sitting.view)
    with transaction.atomic():
        if not sitting.dealt.hinted:
            Round.objects.filter(pk=sitting.dealt.pk).update(hinted=True)
        return _mark(sitting, hint=str(advice.move), reason=advice.reason, asked=False)


def reorder(sitting: Sitting, order: Sequence[Card]) -> Sitting:
    """Keep the player's own order for this round. An empty one goes back to sorting."""
    require_play(sitting)
    seat = sitting.seat
    seat.order = text(card for card in order if sitting.view.hand >> card & 1)
    if not Seat.objects.filter(pk=seat.pk, round=sitting.round).update(order=seat.order):
        raise StaleError
    return sitting
