"""A visitor's statistics, derived from stored results in a fixed number of queries."""

from dataclasses import dataclass

from django.db.models import Count, F, OuterRef, Q, Subquery

from engine.players import LEVELS
from engine.scoring import Outcome
from play import friends
from play.models import Deal, Seat, Visitor
from play.models.kinds import kinds_with
from play.review.queries.progress import counted_deals, totals_by_day

OVERALL = "overall"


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


def figures(visitor: Visitor | None) -> dict[str, Figures]:
    """Overall, and against each level and in each other kind of match that they have played."""
    by_opponent = {opponent: Figures() for opponent in (OVERALL, *LEVELS, friends.KIND)}
    if visitor is None:
        return by_opponent
    decided = visitor.seats.filter(
        Q(counting_since=None) | Q(counting_since__lte=F("match__moved_at")),
        match__kind__in=kinds_with("counted"),
        match__winner__isnull=False,
        match__moved_at__gte=visitor.counting_since,
    ).order_by("match__moved_at")

    def columns(level: str | None, kind: str) -> tuple[Figures, Figures]:
        return by_opponent[OVERALL], by_opponent.setdefault(level or kind, Figures())

    results = decided.values_list(_opponent("match"), "match__kind", "index", "match__winner")
    for level, kind, seat, winner in results:
        for column in columns(level, kind):
            column.add_match(seat == winner)
    groups = (
        counted_deals(visitor)
        .annotate(against=_opponent("match"))
        .values_list("against", "match__kind", "seat", "outcome", "ender", "hinted")
        .annotate(number=Count("pk"))
    )
    for level, kind, seat, outcome, ender, hinted, number in groups:
        for column in columns(level, kind):
            column.add_hands(outcome, ender == seat, hinted, number)
    return {name: it for name, it in by_opponent.items() if it != Figures() or name == OVERALL}


def against_computer(deal_ids: list[int]) -> set[int]:
    deals = Deal.objects.filter(pk__in=deal_ids, match__seats__level__gt="")
    return set(deals.values_list("pk", flat=True))


def download(visitor: Visitor) -> dict[str, object]:
    days = totals_by_day(visitor)
    return {"grades": [{"day": day, **total._asdict(), "cost": total.cost} for day, total in days]}
