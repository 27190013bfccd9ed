"""A slip costs nothing: the questions that hold a move back once, and Undo."""

from dataclasses import replace

from django.db import transaction

from engine.coach.review import warn
from engine.moves import Action, Move
from play.site.refusals import RefusedError
from play.site.storage import prepared_sql
from play.table.queries.elsewhere import rated_match
from play.table.refusals import NO_UNDO, NOTHING_TO_UNDO, TOO_LATE_TO_UNDO
from play.table.services import display
from play.table.services.commits import commit, save_seat
from play.table.services.moves import require_play
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch


def _first_attempt(seated: SeatedMatch, move: Move) -> bool:
    """Whether this is a legal move that nothing has held back yet."""
    if seated.deal is None or seated.match.ended or not seated.view.allows(move):
        return False
    asked = seated.asked and move == Move(Action.DISCARD, seated.picked)
    return not asked and seated.warned_of != move.plain


def ask_about_gin(seated: SeatedMatch, move: Move) -> bool:
    """Hold back the plain discard of a card that would have made gin."""
    if move.action is not Action.DISCARD or move.card is None or not _first_attempt(seated, move):
        return False
    if seated.view.leaves[move.card]:
        return False
    display.highlight(seated, picked=str(move.card), asked=True)
    return True


def ask_about_meld(seated: SeatedMatch, move: Move) -> bool:
    """Hold back the discard of a melded card, which came from two quick taps."""
    if move.action is not Action.DISCARD or not _first_attempt(seated, move):
        return False
    if move.card in seated.view.arrangement.loose:
        return False
    display.highlight(seated, picked=str(move.card), asked=True)
    return True


def warn_of_mistake(seated: SeatedMatch, move: Move) -> bool:
    """Hold back a move that the coach thinks costly. That is help, as a hint is."""
    if not (seated.match.traits.hints and _first_attempt(seated, move)):
        return False
    plain = move.plain
    if not warn(seated.view, plain) or rated_match(seated.seat.visitor_id):
        return False
    picked = {} if plain.card is None else {"picked": str(plain.card)}
    with transaction.atomic():
        display.show_only(seated, warned=str(plain), **picked)
        display.note_help(seated)
    return True


def undo(seated: SeatedMatch) -> SeatedMatch:
    """Go back to the visitor's last decision. The deck stays as it was sealed."""
    if not seated.match.traits.hints:
        raise RefusedError(NO_UNDO)
    require_play(seated)
    if seated.state.over:
        raise RefusedError(TOO_LATE_TO_UNDO)
    if seated.last_decision is None:
        raise RefusedError(NOTHING_TO_UNDO)
    deal = seated.dealt
    deal.moves = conversions.moves_text(seated.state.history()[seated.last_decision])
    deal.hinted = True
    with transaction.atomic():
        commit(seated.match)
        prepared_sql.save(deal, ["moves", "hinted"])
        save_seat(seated.seat)
        return display.show_only(replace(seated), undone=True)
