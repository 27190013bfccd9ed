"""The running total of the matches that Play again has joined."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from engine.score_sheet import Settlement, running_total
from engine.seating import Seating
from play.scorepad.storage import Sheet, Summary
from play.scorepad.wording import results


class Played(NamedTuple):
    id: str
    started_at: datetime
    leads: list[str]
    """Empty until it has a winner."""


class RunningTotal(NamedTuple):
    finished: int
    leads: list[str]
    matches: list[Played]


def _people(names: Sequence[str]) -> list[frozenset[str | int]]:
    """Who is in each column. A player with no name is known by their place."""
    columns = Seating.of(len(names)).columns
    return [frozenset(names[it].casefold() or it for it in column) for column in columns]


def _in_these_columns(sheet: Sheet, other: Summary) -> list[Settlement] | None:
    """Another pad's settlements, or None if other people played it, or in other partnerships."""
    here, there = _people(sheet.names), _people(other.names)
    if set(here) != set(there):
        return None
    place = [here.index(column) for column in there]
    return [Settlement(place[it.ahead], place[it.behind], it.points) for it in other.settlements]


def running(sheet: Sheet, series: Sequence[Summary]) -> RunningTotal | None:
    """There is none until the same people have finished a match on another pad."""
    same = {it: found for it in series if (found := _in_these_columns(sheet, it)) is not None}
    finished = [settlements for settlements in same.values() if settlements]
    if not any(settled for it, settled in same.items() if it.id != sheet.id):
        return None

    def leads(settlements: Sequence[Settlement]) -> list[str]:
        return [results.lead(sheet.names, each) for each in settlements]

    total = running_total(each for settlements in finished for each in settlements)
    matches = [Played(it.id, it.started_at, leads(settled)) for it, settled in same.items()]
    return RunningTotal(len(finished), leads(total), matches)
