"""Moving, and going on to the next hand. A change is worked out first, and then committed."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from random import Random

from django.db import transaction
from django.utils import timezone

from engine.moves import IllegalMoveError, Move
from engine.players import LEVELS
from engine.round import Round
from engine.view import View
from play.models import Deal, Match
from play.queries.seats import find
from play.services import clocks, dealing
from play.services.commits import commit, end, save_seat
from play.services.refusals import RefusedError, StaleError, Why
from play.storage import conversions, hot_path
from play.storage.sitting import Sitting

COMPUTER_RNG = Random()
"""For the computer's own choices. It has no part in a shuffle."""
RESULT_FIELDS = ("moves", "finished_at", "ender", "outcome", "result")

Computer = Callable[[Sitting, View], Move]
"""Chooses the other seat's move, from that seat's view. A kind of match may bring its own."""
Dealer = Callable[[Match, int, int], Deal]
"""Makes a match's deal from its number and the seat that deals. So may a kind bring this."""


def by_level(sitting: Sitting, view: View) -> Move:
    return LEVELS[sitting.other.level](view, COMPUTER_RNG)


def require_play(sitting: Sitting) -> None:
    if sitting.match.status == Match.Status.INVITED:
        raise RefusedError(Why.NOT_DEALT_YET)
    if sitting.match.ended:
        raise RefusedError(Why.MATCH_OVER)


def require_end(sitting: Sitting) -> None:
    if not sitting.match.ended:
        raise RefusedError(Why.MATCH_NOT_OVER)


def play_on(sitting: Sitting, state: Round, computer: Computer = by_level) -> Sitting:
    """Let the computer answer, and write the state into the match and the deal, unsaved."""
    match, deal, other = sitting.match, sitting.dealt, sitting.other
    while other.level and state.turn == other.index and not state.over:
        view = sitting.before.view(state, other.index)
        state = state.play(computer(sitting, view))
    deal.moves, match.turn = conversions.moves_text(state), None if state.over else state.turn
    if state.over:
        result = state.result()
        deal.finished_at, deal.ender = timezone.now(), state.turn
        deal.outcome, deal.result = result.outcome.value, conversions.result_json(result)
        match.pad = [*match.pad, list(conversions.pad_entry(result, state.turn))]
    return replace(sitting)


def commit_play(sitting: Sitting, along: Sequence[hot_path.Change] = ()) -> None:
    """Commit what `play_on` did to the match. With a clock, the caller holds a transaction."""
    match, deal, last_hand = sitting.match, sitting.dealt, sitting.match.traits.last_hand
    if deal.finished_at is None:
        commit(match, "turn", *clocks.press(match), along=along)
        return
    winner = None if match.traits.separate_hands else sitting.after.winner
    if winner is not None or (last_hand and deal.number >= last_hand):
        end(match, Match.Status.FINISHED, winner, along)
    else:
        match.showdown_at = deal.finished_at
        commit(match, "turn", "pad", "showdown_at", *clocks.press(match), along=along)


def move(sitting: Sitting, chosen: Move, computer: Computer = by_level) -> Sitting:
    require_play(sitting)
    try:
        state = sitting.state.play(chosen, sitting.seat.index)
    except IllegalMoveError as error:
        raise RefusedError(error.refusal) from None
    moved = play_on(sitting, state, computer)
    deal, seat = moved.dealt, moved.seat
    along: list[hot_path.Change] = [(deal, RESULT_FIELDS if deal.finished_at else ["moves"])]
    if seat.last_tap:
        along.append((seat, ["last_tap"]))
    # A clock or a rating has rows of its own. Any other move is one statement.
    with transaction.atomic() if moved.match.clock else nullcontext():
        commit_play(moved, along)
    return moved


def require_showdown(sitting: Sitting, number: int) -> None:
    if sitting.deal is None or sitting.deal.number != number:
        raise StaleError
    if sitting.deal.finished_at is None:
        raise RefusedError(Why.HAND_NOT_OVER)
    if sitting.at_the_end:
        raise RefusedError(Why.MATCH_OVER)


def next_hand(
    sitting: Sitting, after: int, computer: Computer = by_level, deal: Dealer = dealing.new_deal
) -> Sitting:
    """Leave a showdown. The first seat to leave deals; the other follows when it is ready."""
    require_showdown(sitting, after)
    match = sitting.match
    if match.traits.live and (dealt := match.deals.filter(number=after + 1).first()):
        _turn_to(sitting, dealt)
        # The other may have dealt it, or moved, since this match was read.
        return find(sitting.seat.visitor_id, match.pk)
    if match.ended:
        return _turn_to(sitting, None)

    ahead = replace(sitting, deal=deal(match, after + 1, sitting.after.dealer))
    ahead = play_on(ahead, ahead.state, computer)
    try:
        with transaction.atomic():
            commit_play(ahead)
            ahead.dealt.save()
            return _turn_to(sitting, ahead.deal)
    except StaleError:
        if not match.traits.live:
            raise
    # Both friends pressed at once, and the other's deal stands.
    current = find(sitting.seat.visitor_id, match.pk)
    current.seat.last_tap = sitting.seat.last_tap
    return next_hand(current, after, computer, deal)


def _turn_to(sitting: Sitting, deal: Deal | None) -> Sitting:
    sitting.seat.deal, sitting.seat.order = deal, ""
    save_seat(sitting.seat, "deal_id", "order", deal_id=sitting.dealt.pk)
    return replace(sitting, deal=deal)
