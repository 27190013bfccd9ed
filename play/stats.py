"""A visitor's statistics, derived from stored results in a fixed number of queries."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, F, OuterRef, QuerySet, Subquery

from engine.players import LEVELS
from engine.scoring import Outcome
from play.models import Appraisal, Match, Round, Seat, Visitor

FRIENDS, OVERALL = "friends", "overall"
RECENT = 120
"""How many of the latest rounds the coach's chart and the luck figures cover."""


@dataclass
class Figures:
    matches_played: int = 0
    matches_won: int = 0
    hands_played: int = 0
    hands_won: int = 0
    gins: int = 0
    knocks: int = 0
    undercuts_made: int = 0
    undercuts_suffered: int = 0
    hinted: int = 0
    streak: int = 0
    longest_streak: int = 0

    def add_match(self, won: bool) -> None:
        self.matches_played += 1
        self.matches_won += won
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)

    def add_hands(self, outcome: str, ended_by_me: bool, hinted: bool, number: int) -> None:
        self.hands_played += number
        self.hinted += number * hinted
        if outcome == Outcome.WALL:
            return
        undercut = outcome == Outcome.UNDERCUT
        self.hands_won += number * (ended_by_me != undercut)
        if not ended_by_me:
            self.undercuts_made += number * undercut
        elif outcome == Outcome.GIN:
            self.gins += number
        else:
            self.knocks += number
            self.undercuts_suffered += number * undercut


def _opponent(match: str) -> Subquery:
    computer = Seat.objects.filter(match=OuterRef(match)).exclude(level="")
    return Subquery(computer.values("level")[:1])


def _counted_rounds(visitor: Visitor) -> QuerySet[Round]:
    return Round.objects.filter(
        match__seats__visitor=visitor,
        match__practice_of="",
        finished_at__gte=visitor.counting_since,
    )


def figures(visitor: Visitor | None) -> dict[str, Figures]:
    """Overall, and against each level and friends."""
    by_kind = {kind: Figures() for kind in (OVERALL, *LEVELS, FRIENDS)}
    if visitor is None:
        return by_kind
    decided = visitor.seats.filter(
        match__practice_of="",
        match__winner__isnull=False,
        match__moved_at__gte=visitor.counting_since,
    ).order_by("match__moved_at")
    for level, seat, winner in decided.values_list(_opponent("match"), "index", "match__winner"):
        for kind in (OVERALL, level or FRIENDS):
            by_kind[kind].add_match(seat == winner)
    groups = (
        _counted_rounds(visitor)
        .annotate(against=_opponent("match"), seat=F("match__seats__index"))
        .values_list("against", "seat", "outcome", "ender", "hinted")
        .annotate(number=Count("pk"))
    )
    for level, seat, outcome, ender, hinted, number in groups:
        for kind in (OVERALL, level or FRIENDS):
            by_kind[kind].add_hands(outcome, ender == seat, hinted, number)
    return by_kind


class Recent(NamedTuple):
    """A finished round. The cost and the luck are None until it has been appraised."""

    round_id: int
    seat_index: int
    level: str | None
    cost: float | None
    luck: list[list[int]] | None


def recent_rounds(visitor: Visitor) -> list[Recent]:
    """The latest first."""
    rounds = list(
        _counted_rounds(visitor)
        .order_by("-finished_at")
        .values_list("pk", "match__seats__index", _opponent("match"))[:RECENT]
    )
    appraisals = Appraisal.objects.filter(round__in=[each[0] for each in rounds])
    known = {(each.round_id, each.seat_index): (each.cost, each.luck) for each in appraisals}
    return [Recent(*each, *known.get(each[:2], (None, None))) for each in rounds]


def running_record(seat: Seat, other: Seat) -> tuple[int, int]:
    """Matches won by each of two friends against the other, under any link."""
    together = Match.objects.filter(seats__visitor=other.visitor_id)
    if other.visitor_id is None:
        together = Match.objects.filter(series=seat.match.series)
    decided = Seat.objects.filter(
        visitor=seat.visitor_id, match__in=together, match__winner__isnull=False
    )
    mine = Counter(index == won for index, won in decided.values_list("index", "match__winner"))
    return mine[True], mine[False]
