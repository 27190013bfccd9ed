"""A seat's display state: the pick, the hint and the order. None of it is a move."""

from collections.abc import Sequence

from django.db import transaction

from engine.card import Card, text
from engine.coach.judge import Judgement
from engine.moves import Action, Move
from play.queries.strangers import rated_match
from play.services.commits import save_seat
from play.services.moves import require_play
from play.services.refusals import RefusedError, StaleError, Why
from play.storage import hot_path
from play.storage.sitting import Sitting


def highlight(sitting: Sitting, **changes: object) -> Sitting:
    seat, version = sitting.seat, sitting.match.version
    seat.highlights = {**sitting.highlights, **changes, "version": version}
    if not hot_path.save_highlights(seat, version):
        raise StaleError
    return sitting


def pick(sitting: Sitting, card: Card) -> Sitting:
    require_play(sitting)
    if refusal := sitting.view.refusal(Move(Action.DISCARD, card)):
        raise RefusedError(refusal)
    return highlight(sitting, picked=str(card), asked=False)


def ask_about_gin(sitting: Sitting, move: Move) -> bool:
    """Hold back, once, the plain discard of a card that would have made gin."""
    if sitting.deal is None or sitting.match.ended or move.action is not Action.DISCARD:
        return False
    asked_already = sitting.asked_about_gin and sitting.picked == move.card
    if move.card is None or sitting.view.leaves.get(move.card) != 0 or asked_already:
        return False
    highlight(sitting, picked=str(move.card), asked=True)
    return True


def hint(sitting: Sitting) -> Sitting:
    require_play(sitting)
    if not sitting.match.traits.hints:
        raise RefusedError(Why.NO_HINTS)
    if not sitting.view.my_turn:
        raise RefusedError(Why.NO_MOVE_TO_HINT)
    if rated_match(sitting.seat.visitor_id):
        raise RefusedError(Why.IN_A_RATED_MATCH)
    advised = Judgement(sitting.view).best
    with transaction.atomic():
        if not sitting.dealt.hinted:
            sitting.dealt.hinted = True
            hot_path.save(sitting.dealt, ["hinted"])
        return highlight(sitting, hint=str(advised), asked=False)


def reorder(sitting: Sitting, order: Sequence[Card], first_row: int) -> Sitting:
    """Keep the player's own order for this deal, and where they saw its first row end."""
    require_play(sitting)
    seat = sitting.seat
    seat.order = text(card for card in order if sitting.view.hand >> card & 1)
    seat.order_shown, seat.first_row = True, first_row if 0 < first_row < len(order) else 0
    save_seat(seat, "order", "order_shown", "first_row", deal_id=sitting.dealt.pk)
    return sitting


def show_own_order(sitting: Sitting, shown: bool) -> Sitting:
    """Sorting only puts the player's own order aside, so that they can come back to it."""
    require_play(sitting)
    sitting.seat.order_shown = shown
    save_seat(sitting.seat, "order_shown", deal_id=sitting.dealt.pk)
    return sitting
