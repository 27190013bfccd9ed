"""What players and organisers do to one table: its result, its pad, and how it is played."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from play.clubs import MOST_CORRECTIONS
from play.clubs.queries import access, sheets
from play.clubs.services import results, seating
from play.clubs.services.locking import as_member, lock_results, require_organiser
from play.clubs.services.rounds import has_a_score
from play.clubs.storage.sheets import pad_of
from play.models import ClubTable, Match, Member
from play.models.clubs import Medium, State, TableResult
from play.scorepad.storage import Sheet
from play.site.refusals import RefusedError, TooManyError
from play.table.services import commits

SEASON_CLOSED = _("This season is closed, so its results are kept as they are.")
NOT_YOUR_TABLE = _("Only this table’s players and an organiser can keep its score.")
RESULT_STANDS = _("This table has a result. Ask an organiser if it is wrong.")
RESULT_CHANGED = _("This table’s result has changed since you opened it. Look again first.")
PLAYED_ONLINE = _("This table is played online, so it keeps its own score.")
TOO_MANY_CORRECTIONS = _("A result can be changed %(most)s times, and this one has been.")
CANNOT_REOPEN = _("Only a table of the current round can be reopened, and not in duplicate.")
CANNOT_SWITCH = _(
    "That can be changed only before the table’s first score, when both players have a device."
)
NOT_FROM_THE_PAD = _("This table’s result did not come from its pad, so the pad is closed.")


@contextmanager
def _changing(me: Member, table_id: str) -> Iterator[ClubTable]:
    with as_member(me):
        night_id = access.table_by_id(table_id).round.night_id
        lock_results(night_id, ClubTable.objects.filter(pk=table_id))
        table = access.table_by_id(table_id)
        if table.round.night.season.closed_at:
            raise RefusedError(SEASON_CLOSED)
        yield table


def _require_scorer(me: Member, table: ClubTable) -> None:
    """Players keep the score of their own real cards, until there is a result."""
    if me.organiser:
        return
    if me.pk not in table.member_ids:
        raise RefusedError(NOT_YOUR_TABLE)
    if table.state != State.OPEN:
        raise RefusedError(RESULT_STANDS)
    if table.medium != Medium.CARDS:
        raise RefusedError(PLAYED_ONLINE)


def give_result(me: Member, table_id: str, result: TableResult, seen: str) -> None:
    """`seen` is the result that the form showed, as its fingerprint."""
    with _changing(me, table_id) as table:
        if table.result == result:
            return
        if result.state != State.PLAYED:
            require_organiser(me)
        _require_scorer(me, table)
        if seen != table.result.fingerprint:
            raise RefusedError(RESULT_CHANGED)
        _change(me, table, result)


def _change(me: Member, table: ClubTable, result: TableResult) -> None:
    """Anything but the first plain result of real cards is written down for all to see."""
    usual = (State.OPEN, Medium.CARDS, State.PLAYED)
    if (table.state, table.medium, result.state) != usual:
        if table.corrections.count() >= MOST_CORRECTIONS:
            raise TooManyError(TOO_MANY_CORRECTIONS, most=MOST_CORRECTIONS)
        table.corrections.create(by=me, before=list(table.result), after=list(result))
    if result.state == State.OPEN:
        if not may_reopen(table):
            raise RefusedError(CANNOT_REOPEN)
        table.medium, table.match = Medium.CARDS, None
        table.save(update_fields=["medium", "match"])
    results.settle(table, result)


def may_reopen(table: ClubTable) -> bool:
    if table.round.is_duplicate or pad_of(table).winner is not None:
        return False
    both_stay = all(each and each.is_current for each in (table.first, table.second))
    return both_stay and sheets.is_in_latest_round(table)


def may_switch(table: ClubTable) -> bool:
    if table.state != State.OPEN or table.round.is_duplicate or has_a_score(table):
        return False
    return all(each and each.visitor_id for each in (table.first, table.second))


def pad_result(pad: Sheet) -> TableResult:
    if pad.winner is None:
        return TableResult()
    return TableResult(State.PLAYED, pad.winner, *pad.totals)


def write_on_pad(me: Member, table_id: str, write: Callable[[ClubTable, Sheet], None]) -> None:
    """The table's result follows its pad. `write` changes the row's lines, in memory."""
    with _changing(me, table_id) as table:
        lines, before = [dict(line) for line in table.lines], pad_result(pad_of(table))
        write(table, pad_of(table))
        if table.lines == lines:
            return
        _require_scorer(me, table)
        if table.medium != Medium.CARDS:
            raise RefusedError(PLAYED_ONLINE)
        if table.state != State.OPEN and table.result != before:
            raise RefusedError(NOT_FROM_THE_PAD)
        table.save(update_fields=["lines", "lines_written"])
        if (after := pad_result(pad_of(table))) != table.result:
            _change(me, table, after)


def switch(me: Member, table_id: str, medium: str) -> None:
    """A match that had been dealt is closed, and its players' pages follow to any new one."""
    with _changing(me, table_id) as table:
        require_organiser(me)
        if table.medium == medium:
            return
        if not may_switch(table):
            raise RefusedError(CANNOT_SWITCH)
        dealt, table.match, table.medium = table.match, None, medium
        table.save(update_fields=["match", "medium"])
        if dealt:
            commits.end(dealt, Match.Status.ABANDONED)
        if medium != Medium.CARDS:
            table.match = seating.start_match(table)
            table.save(update_fields=["match"])
