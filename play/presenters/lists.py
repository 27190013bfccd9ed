"""A visitor's open tables and past matches, as rows."""

from datetime import datetime
from typing import NamedTuple

from play import stored
from play.models import Match
from play.presenters.words import opponent, rules_title
from play.sitting import Sitting


class Row(NamedTuple):
    match_id: str
    them: str
    detail: str
    score: str
    state: str
    bright: bool
    when: datetime


def _row(sitting: Sitting, state: str, bright: bool, rounds: int | None = None) -> Row:
    match, me = sitting.match, sitting.seat.index
    points = stored.tally_of(match, rounds).points
    level, rules = sitting.other.level.title(), rules_title(stored.rules_of(match))
    if match.status == Match.Status.RESIGNED:
        rules += f" · {'they' if match.winner == me else 'you'} resigned"
    invited = match.status == Match.Status.INVITED
    return Row(
        match_id=match.pk,
        them="Invitation" if invited else opponent(sitting.other),
        detail=f"{level} · {rules}" if level else rules,
        score="" if invited else f"{points[me]}–{points[1 - me]}",
        state=state,
        bright=bright,
        when=match.moved_at,
    )


def table_row(sitting: Sitting) -> Row:
    match, round_ = sitting.match, sitting.round
    if match.status == Match.Status.INVITED:
        return _row(sitting, "Not joined yet", False)
    if sitting.seat.wants_rematch:
        return _row(sitting, "Rematch offered", False)
    if match.ended:
        return (
            _row(sitting, "Rematch?", True) if sitting.other.wants_rematch else history_row(sitting)
        )
    if sitting.friend_left:
        return _row(sitting, "Friend left", False)
    mine = match.turn == sitting.seat.index or (round_ is not None and bool(round_.finished_at))
    return _row(
        sitting, "Your turn" if mine else "Their turn", mine, round_.number if round_ else None
    )


def history_row(sitting: Sitting) -> Row:
    match = sitting.match
    if not match.ended:
        return _row(sitting, "Friend left" if sitting.friend_left else "In play", False)
    if match.winner is None:
        return _row(sitting, "Closed" if sitting.with_friend else "Abandoned", False)
    won = match.winner == sitting.seat.index
    return _row(sitting, "Won" if won else "Lost", won)
