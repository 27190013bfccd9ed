"""A visitor's open tables and past matches, as rows."""

from datetime import datetime
from typing import NamedTuple

from play.models import Match
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import lists as words
from play.wording import one_device, onlookers, players, rules

BRIGHT = ("my turn", "rematch wanted", "may close", "won")


class Row(NamedTuple):
    match_id: str
    them: str
    detail: str
    score: str
    state: str
    bright: bool
    when: datetime


def _score(sitting: Sitting, hands: int | None = None) -> tuple[int, ...]:
    """By seat. A Hollywood match is scored in games."""
    final = conversions.tally_of(sitting.match, hands)
    return final.games_won if sitting.rules.hollywood else final.points


def _row(sitting: Sitting, state: str, hands: int | None = None) -> Row:
    match, me = sitting.match, sitting.seat.index
    points = _score(sitting, hands)
    details = [rules.title(sitting.rules)]
    if sitting.other.level:
        details.insert(0, players.level(sitting.other.level))
    if match.status == Match.Status.RESIGNED:
        details.append(words.resigned(by_me=match.winner != me))
    if match.status == Match.Status.TIMED_OUT:
        details.append(words.on_time())
    invited = match.status == Match.Status.INVITED
    return Row(
        match_id=match.pk,
        them=words.invitation(match.invitation[-4:])
        if invited
        else players.opponent(sitting.other),
        detail=" · ".join(details),
        score="" if invited else f"{points[me]}–{points[1 - me]}",
        state=words.state(state),
        bright=state in BRIGHT,
        when=match.moved_at,
    )


def _row_for_both(sitting: Sitting) -> Row:
    match, names = sitting.match, one_device.seated(sitting)
    state = "abandoned" if match.winner is None else "finished"
    return _row(sitting, state if match.ended else "playing")._replace(
        them=onlookers.both(names),
        detail=one_device.detail(rules.title(sitting.rules)),
        score="{}–{}".format(*_score(sitting)),
    )


def table_row(sitting: Sitting) -> Row:
    match, deal = sitting.match, sitting.deal
    if match.status == Match.Status.INVITED:
        return _row(sitting, "invited")
    if sitting.seat.wants_rematch:
        return _row(sitting, "rematch offered")
    if match.ended and sitting.other.wants_rematch:
        return _row(sitting, "rematch wanted")
    if match.ended or sitting.friend_left or deal is None or match.traits.passed_round:
        return history_row(sitting)
    if sitting.may_close:
        return _row(sitting, "may close", deal.number)
    return _row(sitting, "my turn" if _awaits_me(sitting) else "their turn", deal.number)


def _awaits_me(sitting: Sitting) -> bool:
    at_a_showdown = sitting.deal is not None and sitting.deal.finished_at is not None
    return at_a_showdown or sitting.match.turn == sitting.seat.index


class Elsewhere(NamedTuple):
    any_open: bool
    match_id: str = ""
    them: str = ""
    """Who is waiting for the visitor, if anyone is."""


def awaiting(others: list[Sitting]) -> Elsewhere:
    if others and _awaits_me(first := others[0]) and not first.friend_left:
        return Elsewhere(True, first.match.pk, players.opponent(first.other))
    return Elsewhere(bool(others))


def history_row(sitting: Sitting) -> Row:
    match = sitting.match
    if match.traits.passed_round:
        return _row_for_both(sitting)
    if not match.ended:
        return _row(sitting, "friend left" if sitting.friend_left else "playing")
    if match.status == Match.Status.VOID:
        return _row(sitting, "void")
    if match.winner is None:
        return _row(sitting, "closed" if match.traits.live else "abandoned")
    return _row(sitting, "won" if match.winner == sitting.seat.index else "lost")
