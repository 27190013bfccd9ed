"""Storing a table's result, whoever or whatever gives it."""

from collections.abc import Sequence

from django.db.models import QuerySet

from play.clubs.services.locking import lock_results
from play.clubs.storage import duplicate
from play.models import ClubRound, ClubTable, Match, Seat
from play.models.clubs import State, TableResult
from play.table.services import commits
from play.table.storage import conversions

VOID, BYE = TableResult(State.VOID), TableResult(State.BYE, 0)
GIVEN_UP = {Match.Status.RESIGNED: State.RESIGNED, Match.Status.TIMED_OUT: State.TIMED_OUT}


def store(table: ClubTable, result: TableResult) -> None:
    table.state, table.winner, table.first_points, table.second_points = result
    table.save(update_fields=TableResult._fields)
    # A bye is a win only in a round that others play, so not in one that was called off.
    tables = ClubTable.objects.filter(round=table.round_id)
    played = tables.filter(second__isnull=False).exclude(state=State.VOID).exists()
    tables.filter(second=None).update(**(BYE if played else VOID)._asdict())


def settle(table: ClubTable, result: TableResult) -> None:
    """Give a table a result, which ends any match at it. The caller has used `lock_results`."""
    store(table, result)
    if match := Match.objects.filter(pk=table.match_id, status=Match.Status.PLAYING).first():
        commits.end(match, Match.Status.ABANDONED)
    elif table.round.is_duplicate:
        _compare(table.round)


def void_open(night_id: str, tables: QuerySet[ClubTable]) -> None:
    still_open = tables.filter(state=State.OPEN)
    lock_results(night_id, still_open)
    for table in still_open.select_related("round"):
        settle(table, VOID)


def on_end(match: Match, walked_away: Sequence[Seat]) -> None:
    tables = ClubTable.objects.filter(match=match).select_related("round")
    if (table := tables.first()) is None:
        return
    lock_results(table.round.night_id)
    if table.state == State.OPEN:
        store(table, _result_of(match))
    if match.deal_set:
        tables.update(hand_points=[line.won_by(0) for line in conversions.pad_of(match)])
        _compare(table.round)


def _result_of(match: Match) -> TableResult:
    winner = match.winner
    if match.status == Match.Status.FINISHED:
        if match.deal_set:
            return TableResult(State.FINISHED)
        return TableResult(State.PLAYED, winner, *conversions.tally_of(match).totals)
    if winner is None:
        return VOID
    result = TableResult(GIVEN_UP[Match.Status(match.status)], winner)
    return result if match.deal_set else _with_lead(result, *conversions.tally_of(match).totals)


def _with_lead(given_up: TableResult, first: int, second: int) -> TableResult:
    """The score stands only if the winner led, so that giving up never wipes out a deficit."""
    led = (second > first) if given_up.winner else (first > second)
    return given_up._replace(first_points=first, second_points=second) if led else given_up


def _compare(round_: ClubRound) -> None:
    """Score a duplicate round once its last table has ended. An organiser's result stands."""
    tables = list(round_.tables.all())
    if any(table.state == State.OPEN for table in tables):
        return
    points = [table.hand_points for table in tables]
    margins = duplicate.round_margins([hand.par for hand in round_.hands], points)
    for table, by_hand in zip(tables, margins, strict=True):
        compared = duplicate.result_of(sum(by_hand))
        if table.state == State.FINISHED:
            store(table, compared)
        elif table.state in GIVEN_UP.values():
            store(table, _with_lead(table.result, compared.first_points, compared.second_points))
