"""Results and standings as rows for a spreadsheet."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from play.clubs import wording as words
from play.clubs.presenters.standings import StandingRow

if TYPE_CHECKING:
    from play.clubs.queries.exports import ResultRow

Row = list[object]


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date.

    One also follows a semicolon, at which a spreadsheet in many countries begins a new cell.
    """
    safe = re.sub(r";(?=\W)", ";'", name)
    return safe if not name or name[0].isalpha() else f"'{safe}"


def results(rows: Iterable["ResultRow"], names: Mapping[str, str]) -> Iterator[Row]:
    yield [*words.result_columns()]
    for row in rows:
        called = [as_text(names.get(each or "", "")) for each in (row.first, row.second)]
        state, winner, *points = row.result
        first, second = points if row.result.counts and row.second else ("", "")
        yield [
            *(row.day.isoformat(), row.round, row.table or ""),
            *(called[0], first, called[1], second),
            "" if winner is None else called[winner],
            words.state(state),
            words.yes() if row.corrected else "",
        ]


def standings(rows: Iterable[StandingRow]) -> Iterator[Row]:
    yield [*words.standing_columns()]
    for row in rows:
        totals = row.totals
        wins = totals.half_wins / 2 if totals.drawn % 2 else totals.half_wins // 2
        yield [row.place, as_text(row.name), wins, totals.difference, totals.played, row.nights]
