"""A seat's display state: the pick, the hint and the order. None of it is a move."""

from collections.abc import Sequence

from django.db import transaction

from engine.card import Card, text
from engine.coach.judge import Judgement
from engine.moves import Action, Move
from play.site.refusals import RefusedError, StaleError
from play.site.storage import prepared_sql
from play.table.queries.elsewhere import rated_match
from play.table.refusals import IN_A_RATED_MATCH, NO_HINTS, NO_MOVE_TO_HINT, illegal_move
from play.table.services.commits import save_seat
from play.table.services.moves import require_play
from play.table.storage.seated import SeatedMatch


def highlight(seated: SeatedMatch, **changes: object) -> SeatedMatch:
    seat, version = seated.seat, seated.match.version
    seat.highlights = {**seated.highlights, **changes, "version": version}
    if not prepared_sql.save_highlights(seat, version):
        raise StaleError
    return seated


def show_only(seated: SeatedMatch, **highlights: object) -> SeatedMatch:
    """Highlight these, and nothing that was highlighted before."""
    seated.seat.highlights = {}
    return highlight(seated, **highlights)


def pick(seated: SeatedMatch, card: Card) -> SeatedMatch:
    require_play(seated)
    # After the fiftieth card no plain discard is allowed, but a card is picked to knock with.
    action = Action.KNOCK if seated.view.must_knock else Action.DISCARD
    if card not in seated.view.leaves and (refusal := seated.view.refusal(Move(action, card))):
        raise illegal_move(refusal)
    return highlight(seated, picked=str(card), asked=False)


def note_help(seated: SeatedMatch) -> None:
    if not seated.dealt.hinted:
        seated.dealt.hinted = True
        prepared_sql.save(seated.dealt, ["hinted"])


def hint(seated: SeatedMatch) -> SeatedMatch:
    require_play(seated)
    if not seated.match.traits.hints:
        raise RefusedError(NO_HINTS)
    if not seated.view.my_turn:
        raise RefusedError(NO_MOVE_TO_HINT)
    if rated_match(seated.seat.visitor_id):
        raise RefusedError(IN_A_RATED_MATCH)
    advised = Judgement(seated.view).best
    with transaction.atomic():
        note_help(seated)
        return highlight(seated, hint=str(advised), asked=False)


def reorder(seated: SeatedMatch, order: Sequence[Card], first_row: int) -> SeatedMatch:
    """Keep the player's own order for this deal, and where they saw its first row end."""
    require_play(seated)
    seat = seated.seat
    seat.order = text(card for card in order if seated.view.hand >> card & 1)
    seat.order_shown, seat.first_row = True, first_row if 0 < first_row < len(order) else 0
    save_seat(seat, "order", "order_shown", "first_row", deal_id=seated.dealt.pk)
    return seated


def show_own_order(seated: SeatedMatch, shown: bool) -> SeatedMatch:
    """Sorting only puts the player's own order aside, so that they can come back to it."""
    require_play(seated)
    seated.seat.order_shown = shown
    save_seat(seated.seat, "order_shown", deal_id=seated.dealt.pk)
    return seated
