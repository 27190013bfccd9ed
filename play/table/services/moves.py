"""Moving, and going on to the next hand. A change is worked out first, and then committed."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from django.db import transaction
from django.utils import timezone

from engine.moves import IllegalMoveError, Move
from engine.players import LEVELS
from engine.round import Round
from engine.view import View
from play.models import Deal, Match
from play.models.tokens import token_for
from play.site.refusals import RefusedError, StaleError
from play.site.storage import prepared_sql
from play.table.queries.seats import find
from play.table.refusals import (
    HAND_NOT_OVER,
    MATCH_NOT_OVER,
    MATCH_OVER,
    NOT_DEALT_YET,
    illegal_move,
)
from play.table.services import clocks, dealing, hooks
from play.table.services.commits import commit, end, save_seat
from play.table.storage import conversions, habits
from play.table.storage.seated import SeatedMatch

RESULT_FIELDS = ("moves", "finished_at", "ender", "outcome", "result")

Computer = Callable[[SeatedMatch, View], Move]
"""Chooses the other seat's move, from that seat's view. A kind of match may bring its own."""


def computer_rng(seated: SeatedMatch, view: View) -> Random:
    """The same at the same point of a hand, so that Undo cannot fish for another reply.

    It has no part in a shuffle, and knows nothing of the cards.
    """
    point = f"{seated.match.pk} {seated.dealt.number} {len(view.events)}"
    return Random(token_for("computer", point))


def by_level(seated: SeatedMatch, view: View) -> Move:
    return LEVELS[seated.other.level](view, computer_rng(seated, view))


def require_play(seated: SeatedMatch) -> None:
    if seated.match.status == Match.Status.INVITED:
        raise RefusedError(NOT_DEALT_YET)
    if seated.match.ended:
        raise RefusedError(MATCH_OVER)


def require_end(seated: SeatedMatch) -> None:
    if not seated.match.ended:
        raise RefusedError(MATCH_NOT_OVER)


def play_on(seated: SeatedMatch, state: Round, computer: Computer = by_level) -> SeatedMatch:
    """Let the computer answer, and write the state into the match and the deal, unsaved."""
    match, deal, other = seated.match, seated.dealt, seated.other
    while other.level and state.turn == other.index and not state.over:
        view = seated.before.view(state, other.index, habits.of_seat(deal, seated.seat.index))
        state = state.play(computer(seated, view))
    deal.moves, match.turn = conversions.moves_text(state), None if state.over else state.turn
    if state.over:
        result = state.result()
        deal.finished_at, deal.ender = timezone.now(), state.turn
        deal.outcome, deal.result = result.outcome.value, conversions.result_json(result)
        match.pad = [*match.pad, conversions.pad_entry(result, state.turn).stored()]
    return replace(seated)


def commit_play(seated: SeatedMatch) -> None:
    """Commit what `play_on` did to the match. The caller holds the transaction."""
    match, deal, last_hand = seated.match, seated.dealt, seated.match.traits.last_hand
    if deal.finished_at is None:
        commit(match, "turn", *clocks.press(match))
        return
    winner = None if match.traits.separate_hands else seated.after.winner
    if winner is not None or (last_hand and deal.number >= last_hand):
        end(match, Match.Status.FINISHED, winner)
    else:
        match.showdown_at = deal.finished_at
        commit(match, "turn", "pad", "showdown_at", *clocks.press(match))


def move(seated: SeatedMatch, chosen: Move, computer: Computer = by_level) -> SeatedMatch:
    require_play(seated)
    try:
        state = seated.state.play(chosen, seated.seat.index)
    except IllegalMoveError as error:
        raise illegal_move(error.refusal) from None
    moved = play_on(seated, state, computer)
    with transaction.atomic():
        commit_play(moved)
        prepared_sql.save(moved.dealt, RESULT_FIELDS if moved.dealt.finished_at else ["moves"])
        save_seat(moved.seat)
        hooks.played(moved)
    return moved


def require_showdown(seated: SeatedMatch, number: int) -> None:
    if seated.deal is None or seated.deal.number != number:
        raise StaleError
    if seated.deal.finished_at is None:
        raise RefusedError(HAND_NOT_OVER)
    if seated.at_the_end:
        raise RefusedError(MATCH_OVER)


def deal_next(seated: SeatedMatch, computer: Computer = by_level) -> SeatedMatch:
    """The table at the hand after this finished one, unsaved."""
    deal = dealing.next_deal(seated.match, seated.dealt.number + 1, seated.after.dealer)
    if not seated.match.traits.separate_hands:
        deal.habits = habits.after(seated.dealt)
    ahead = replace(seated, deal=deal)
    return play_on(ahead, ahead.state, computer)


def next_hand(seated: SeatedMatch, after: int, computer: Computer = by_level) -> SeatedMatch:
    """Leave a showdown. The first seat to leave deals; the other follows when it is ready."""
    require_showdown(seated, after)
    match = seated.match
    if match.traits.live and (dealt := match.deals.filter(number=after + 1).first()):
        _turn_to(seated, dealt)
        # The other may have dealt it, or moved, since this match was read.
        return find(seated.seat.visitor_id, match.pk)
    if match.ended:
        return _turn_to(seated, None)

    ahead = deal_next(seated, computer)
    try:
        with transaction.atomic():
            commit_play(ahead)
            ahead.dealt.save()
            hooks.played(ahead)
            return _turn_to(seated, ahead.deal)
    except StaleError:
        if not match.traits.live:
            raise
    # Both friends pressed at once, and the other's deal stands.
    current = find(seated.seat.visitor_id, match.pk)
    current.seat.last_tap = seated.seat.last_tap
    return next_hand(current, after, computer)


def _turn_to(seated: SeatedMatch, deal: Deal | None) -> SeatedMatch:
    seated.seat.deal, seated.seat.order = deal, ""
    save_seat(seated.seat, "deal_id", "order", deal_id=seated.dealt.pk)
    return replace(seated, deal=deal)
