"""Standings: by wins, and then by points difference. Those level on both share a place."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from play.clubs import wording as words
from play.clubs.storage.sheets import Meeting
from play.models.clubs import TableResult
from play.site.wording.numbers import signed


@dataclass
class Totals:
    won: int = 0
    """With byes."""
    drawn: int = 0
    lost: int = 0
    difference: int = 0

    def add(self, result: TableResult, seat: int) -> None:
        self.won += result.winner == seat
        self.drawn += result.winner is None
        self.lost += result.winner == 1 - seat
        lead = result.first_points - result.second_points
        self.difference += -lead if seat else lead

    @property
    def half_wins(self) -> int:
        return 2 * self.won + self.drawn

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def wins(self) -> str:
        return words.wins(self.half_wins)

    @property
    def signed_difference(self) -> str:
        return signed(self.difference)


class StandingRow(NamedTuple):
    place: int
    tied: bool
    member_id: str
    name: str
    totals: Totals
    nights: int


class RivalRow(NamedTuple):
    name: str
    totals: Totals


def standings(
    meetings: Iterable[Meeting], attended: Mapping[str, int], names: Mapping[str, str]
) -> list[StandingRow]:
    """`attended` is how many nights, for everyone who is listed even with no result."""
    totals = defaultdict(Totals, {member: Totals() for member in attended})
    for first, second, result in meetings:
        if result.counts:
            totals[first].add(result, 0)
            if second:
                totals[second].add(result, 1)

    def rank(member: str) -> tuple[int, int]:
        return -totals[member].half_wins, -totals[member].difference

    rows: list[StandingRow] = []
    # A member can be merged into another between two queries.
    in_order = sorted(totals.keys() & names.keys(), key=lambda it: (rank(it), names[it].casefold()))
    for _, group in groupby(in_order, rank):
        place, level = len(rows) + 1, list(group)
        rows += [
            StandingRow(place, len(level) > 1, it, names[it], totals[it], attended.get(it, 0))
            for it in level
        ]
    return rows


def head_to_head(
    meetings: Iterable[Meeting], member_id: str, names: Mapping[str, str]
) -> list[RivalRow]:
    """How one member has done against each of the others."""
    against: defaultdict[str, Totals] = defaultdict(Totals)
    for first, second, result in meetings:
        if second and result.counts and member_id in (first, second):
            seat = int(member_id == second)
            against[first if seat else second].add(result, seat)
    rows = [RivalRow(names[rival], against[rival]) for rival in against.keys() & names.keys()]
    return sorted(rows, key=lambda row: row.name.casefold())
