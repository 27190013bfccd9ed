"""A night's and a season's rows, as they are handed from queries to presenters."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.rules import Rules
from play.models import Attendance, ClubRound, ClubTable, Correction, Member, Night, Season
from play.models.clubs import State, TableResult
from play.scorepad.storage import Sheet


class Meeting(NamedTuple):
    """A table, as standings need it."""

    first: str
    second: str | None
    result: TableResult


@dataclass(frozen=True)
class NightSheet:
    night: Night
    members: dict[str, Member]
    """All of the club's, by id, in the order that they joined."""
    attendances: list[Attendance]
    rounds: list[ClubRound]
    tables: list[ClubTable]
    corrections: list[Correction]

    @property
    def latest(self) -> ClubRound | None:
        return self.rounds[-1] if self.rounds else None

    @cached_property
    def here(self) -> set[str]:
        return {each.member_id for each in self.attendances if each.here}

    def tables_of(self, round_: ClubRound | None) -> list[ClubTable]:
        return [table for table in self.tables if round_ and table.round_id == round_.pk]

    @property
    def open_tables(self) -> list[ClubTable]:
        return [table for table in self.tables if table.state == State.OPEN]

    @property
    def meetings(self) -> list[Meeting]:
        return [Meeting(table.first_id, table.second_id, table.result) for table in self.tables]

    @property
    def unseated(self) -> set[str]:
        """Who is here with nobody to play in this round, and could still be given someone."""
        if self.latest is None or self.latest.is_duplicate or not self.open_tables:
            return set()
        tables = self.tables_of(self.latest)
        return self.here - {it for table in tables if table.second_id for it in table.member_ids}

    def have_met(self, one: str, other: str) -> bool:
        return any({one, other} == set(table.member_ids) for table in self.tables)


@dataclass(frozen=True)
class SeasonSheet:
    season: Season
    members: dict[str, Member]
    nights: list[Night]
    attended: dict[str, int]
    """How many nights, by member."""
    meetings: list[Meeting]


def pad_of(table: ClubTable, names: tuple[str, str] = ("", "")) -> Sheet:
    """Its round and night must have been read with it. Seat 0 deals first."""
    rules = Rules(**table.round.rules)
    return Sheet(table.pk, names, rules, 0, table.lines, table.round.night.started_at)
