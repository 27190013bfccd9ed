"""Dealing and moving. A change is worked out first, then committed if the version still stands."""

import secrets
from dataclasses import replace
from random import Random, SystemRandom

from django.db import transaction
from django.utils import timezone

from engine.card import Card, text
from engine.moves import IllegalMoveError, Move
from engine.players import LEVELS
from engine.round import Round as State
from engine.round import shuffled
from engine.seal import SALT_BYTES
from engine.view import view_of
from play import stored
from play.models import Match, Round
from play.services.refusals import RefusedError, StaleError
from play.sitting import Sitting, find
from play.storage import hot_path

WHIMS = Random()
"""For the computer's own choices. It has no part in a shuffle."""


def fresh_deck() -> tuple[Card, ...]:
    return shuffled(SystemRandom())


def first_dealer() -> int:
    return secrets.randbelow(2)


def new_round(match: Match, number: int, dealer: int) -> Round:
    salt = secrets.token_hex(SALT_BYTES)
    return Round(match=match, number=number, dealer=dealer, deck=text(fresh_deck()), salt=salt)


def commit(match: Match, *fields: str) -> None:
    """Save the fields and raise the version, unless another request has raised it first."""
    match.moved_at, match.version = timezone.now(), match.version + 1
    if not hot_path.save(match, (*fields, "moved_at", "version"), version=match.version - 1):
        raise StaleError


def play_on(sitting: Sitting, state: State) -> tuple[list[str], list[str]]:
    """Let the computer answer, and write the state into the unsaved match and round.

    Returns the names of the fields that changed: the match's, and the round's.
    """
    match, round_, other = sitting.match, sitting.dealt, sitting.other
    while other.level and state.turn == other.index and not state.over:
        state = state.play(LEVELS[other.level](view_of(state, other.index, sitting.score), WHIMS))
    round_.moves = stored.moves_text(state)
    if not state.over:
        match.turn = state.turn
        return ["turn"], ["moves"]

    result = state.result()
    round_.finished_at, round_.ender = timezone.now(), state.turn
    round_.outcome, round_.result = result.outcome.value, stored.result_json(result)
    match.pad = [*match.pad, stored.pad_line(result, state.turn)]
    match.turn, match.winner = None, stored.tally_of(match).winner
    if match.winner is not None or match.practice_of:
        match.status = Match.Status.FINISHED
    return (
        ["turn", "pad", "winner", "status"],
        ["moves", "finished_at", "ender", "outcome", "result"],
    )


def require_play(sitting: Sitting) -> None:
    if sitting.match.status == Match.Status.INVITED:
        raise RefusedError("The cards are dealt when your friend joins.")
    if sitting.match.ended:
        raise RefusedError("This match is over.")


def move(sitting: Sitting, chosen: Move) -> Sitting:
    require_play(sitting)
    try:
        state = sitting.state.play(chosen, sitting.seat.index)
    except IllegalMoveError as error:
        raise RefusedError(str(error)) from None
    match_fields, round_fields = play_on(sitting, state)
    with transaction.atomic():
        commit(sitting.match, *match_fields)
        hot_path.save(sitting.dealt, round_fields)
    return replace(sitting)


def next_round(sitting: Sitting, after: int) -> Sitting:
    """Leave a showdown. The first seat to leave deals; the other follows when it is ready."""
    match, left = sitting.match, sitting.round
    if left is None or left.number != after:
        raise StaleError
    if left.finished_at is None:
        raise RefusedError("Finish this hand first.")
    if sitting.at_the_end:
        raise RefusedError("This match is over.")
    if sitting.with_friend and (dealt := match.rounds.filter(number=after + 1).first()):
        return _turn_to(sitting, dealt)
    if match.ended:
        return _turn_to(sitting, None)

    ahead = replace(sitting, round=new_round(match, after + 1, 1 - left.dealer))
    match_fields, _ = play_on(ahead, ahead.state)
    try:
        with transaction.atomic():
            commit(match, *match_fields)
            ahead.dealt.save()
            return _turn_to(sitting, ahead.round)
    except StaleError:
        if not sitting.with_friend:
            raise
    # Both friends pressed at once, and the other's deal stands.
    return next_round(find(sitting.seat.visitor_id, match.pk), after)


def _turn_to(sitting: Sitting, round_: Round | None) -> Sitting:
    seat = sitting.seat
    seat.round, seat.order = round_, ""
    if not hot_path.save(seat, ("round_id", "order"), round_id=sitting.dealt.pk):
        raise StaleError
    return replace(sitting, round=round_)
