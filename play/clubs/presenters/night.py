"""A night as one member sees it: their own table, every round, the standings and who is here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import combinations
from typing import NamedTuple

from play.clubs import wording as words
from play.clubs.presenters import people
from play.clubs.presenters.standings import StandingRow, standings
from play.clubs.storage.sheets import NightSheet
from play.models import ClubRound, ClubTable, Correction, Member
from play.models.clubs import Medium, State, TableResult
from play.site.presenters.parts import Option

MOST_LIVE_TABLES = 24
"""With more, earlier rounds have a page of their own: everyone fetches this one at each result."""


class Side(NamedTuple):
    name: str
    score: str
    won: bool


class TableRow(NamedTuple):
    id: str
    number: int
    sides: tuple[Side, ...]
    status: str
    is_open: bool
    mine: bool
    watchable: bool
    corrections: list[str]


class ShownRound(NamedTuple):
    id: str
    number: int
    duplicate: bool
    tables: list[TableRow]
    bye: str
    compared_hands: range
    """Of a duplicate round, once every table has finished."""


class MyTable(NamedTuple):
    id: str
    number: int
    sentence: str
    is_open: bool
    match_id: str | None


class ShownNight(NamedTuple):
    id: str
    date: date
    is_open: bool
    rounds: list[ShownRound]
    """The latest first."""
    is_long: bool
    standings: list[StandingRow]
    roster: list[people.MemberRow]
    here: int
    i_am_here: bool
    mine: MyTable | None
    open_tables: int
    media: list[Option]
    was_duplicate: bool
    may_seat_latecomers: bool
    may_take_back: bool


def media(chosen: str) -> list[Option]:
    return [
        Option(each, words.medium(each), each == chosen, str(words.MEDIUM_SUMMARIES[each]))
        for each in Medium
    ]


def table_row(
    table: ClubTable, me: Member, names: Mapping[str, str], corrections: Iterable[Correction]
) -> TableRow:
    called = names[table.first_id], names[table.second_id or ""]
    is_open, mine = table.state == State.OPEN, me.pk in table.member_ids
    return TableRow(
        id=table.pk,
        number=table.number,
        sides=tuple(
            Side(called[seat], score, table.winner == seat)
            for seat, score in enumerate(words.scores(table.result))
        ),
        status=words.medium(table.medium) if is_open else words.state(table.state),
        is_open=is_open,
        mine=mine,
        watchable=is_open and table.match_id is not None and not mine,
        corrections=[
            words.correction(
                names[it.by_id], TableResult(*it.before), TableResult(*it.after), called
            )
            for it in corrections
        ],
    )


def _round(sheet: NightSheet, round_: ClubRound, me: Member, names: dict[str, str]) -> ShownRound:
    corrections = defaultdict(list)
    for each in sheet.corrections:
        corrections[each.table_id].append(each)
    tables = sheet.tables_of(round_)
    rows = [table_row(it, me, names, corrections[it.pk]) for it in tables if it.second_id]
    finished = (table for table in tables if table.state == State.FINISHED)
    if round_.is_duplicate and not any(me.pk in it.member_ids for it in finished):
        rows = [row._replace(watchable=False) for row in rows]
    hands = 0 if any(row.is_open for row in rows) else len(round_.dealt)
    bye = next((names[table.first_id] for table in tables if table.state == State.BYE), "")
    return ShownRound(round_.pk, round_.number, round_.is_duplicate, rows, bye, range(1, hands + 1))


def my_table(table: ClubTable, me: Member, names: Mapping[str, str]) -> MyTable:
    seat = table.member_ids.index(me.pk)
    them = names[table.member_ids[1 - seat]] if table.second_id else ""
    sentence = words.my_table(table.result, seat, them)
    return MyTable(table.pk, table.number, sentence, table.state == State.OPEN, table.match_id)


def night_standings(sheet: NightSheet, names: Mapping[str, str]) -> list[StandingRow]:
    return standings(sheet.meetings, {each.member_id: 1 for each in sheet.attendances}, names)


def shown_night(sheet: NightSheet, me: Member) -> ShownNight:
    names, latest = people.names(sheet.members), sheet.latest
    current = sheet.tables_of(latest)
    standing = (table for table in current if table.second_id or table.state == State.BYE)
    own = next((table for table in standing if me.pk in table.member_ids), None)
    roster = people.roster(sheet.members, me)
    return ShownNight(
        id=sheet.night.pk,
        date=sheet.night.date,
        is_open=sheet.night.ended_at is None,
        rounds=[_round(sheet, each, me, names) for each in reversed(sheet.rounds)],
        is_long=len(sheet.tables) > MOST_LIVE_TABLES,
        standings=night_standings(sheet, names),
        roster=[row._replace(here=row.id in sheet.here) for row in roster],
        here=len(sheet.here),
        i_am_here=me.pk in sheet.here,
        mine=my_table(own, me, names) if own else None,
        open_tables=len(sheet.open_tables),
        media=media(latest.medium if latest else Medium.ONLINE),
        was_duplicate=latest is not None and latest.is_duplicate,
        may_seat_latecomers=any(
            not sheet.have_met(*two) for two in combinations(sheet.unseated, 2)
        ),
        may_take_back=bool(current) and all(it.state in (State.OPEN, State.BYE) for it in current),
    )
