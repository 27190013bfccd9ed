"""A whole match: its grade, its costliest habits and decisions, and luck beside skill."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.coach.grades import Total
from engine.coach.luck import Luck, fortune
from engine.coach.review import Decision as Kind
from play.analysis.wording import caveats
from play.models import Appraisal, Deal
from play.review.presenters.decisions import Decision, decision
from play.review.presenters.grades import Graded, graded
from play.review.presenters.habits import Habit
from play.review.storage import marks_of
from play.review.wording import report as words
from play.site.wording.numbers import signed, tenths
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import players
from play.table.wording.pad import verdict

COSTLIEST = 5
MOST_HANDS = 100
"""Of a longer match, the last so many are gone through."""


class HandLine(NamedTuple):
    number: int
    points: str
    cards: str
    cost: str


class Report(NamedTuple):
    them: str
    verdict: str
    partial: bool
    summary: str
    grade: Graded
    habits: list[Habit]
    costliest: list[Decision]
    """But for those that stand as a habit's example."""
    kinds: list[tuple[str, int, str]]
    mistakes: int
    cost: str
    measures: list[tuple[str, object, object]]
    """A measure of luck or skill, my figure, and theirs."""
    hands: list[HandLine]
    caveats: list[str]


class StoredMistake(NamedTuple):
    """A mistake as an appraisal keeps it, with the number of its hand."""

    number: int
    step: int
    kind: str
    cost: float


def marked_seats(seated: SeatedMatch) -> list[int]:
    """Mistakes are measured against Expert's moves, so to find none in those would say nothing."""
    return [seated.seat.index] if seated.other.level == "expert" else [0, 1]


def report(
    seated: SeatedMatch,
    deals: Sequence[Deal],
    appraisals: Mapping[tuple[int, int], Appraisal],
    habits: list[Habit],
) -> Report:
    """`appraisals` has the marked seats of every deal, by the deal's id and the seat."""
    me, pad = seated.seat.index, conversions.pad_of(seated.match)
    by_number = {deal.number: deal for deal in deals}

    def stored(deal: Deal, seat: int) -> list[StoredMistake]:
        return [
            StoredMistake(deal.number, *each) for each in appraisals[deal.pk, seat].mistakes or ()
        ]

    found = {deal.number: stored(deal, me) for deal in deals}
    mine = [kept for each in found.values() for kept in each]
    theirs = None
    if 1 - me in marked_seats(seated):
        theirs = [kept for deal in deals for kept in stored(deal, 1 - me)]
    lucks = {it.number: [Luck(*side) for side in appraisals[it.pk, me].luck] for it in deals}
    fortunes = {number: fortune(*both) for number, both in lucks.items()}
    worst = sorted(mine, key=lambda kept: -kept.cost)[:COSTLIEST]
    costliest = [decision(by_number[kept.number], me, kept.step) for kept in worst]
    examples = [each.example for each in habits]
    others = [each for each in costliest if each and each not in examples]
    unaided = [marks_of(appraisals[deal.pk, me]) for deal in deals if not deal.hinted]
    by_kind = {kind: [it for it in mine if it.kind == kind] for kind in Kind}
    return Report(
        them=players.opponent(seated.other),
        verdict=verdict(seated)[0] if seated.match.ended else "",
        partial=len(deals) < len(pad),
        summary=words.summary(
            list(fortunes.values()),
            _cost_if_any(mine),
            None if theirs is None else _cost_if_any(theirs),
        ),
        grade=graded(Total.of(unaided), helped=len(unaided) < len(deals)),
        habits=habits,
        costliest=others[: COSTLIEST - len(examples)],
        kinds=[
            (words.kind(kind), len(some), _cost(some)) for kind, some in by_kind.items() if some
        ],
        mistakes=len(mine),
        cost=_cost(mine),
        measures=_measures(list(lucks.values()), mine, theirs) if deals else [],
        hands=[
            HandLine(at, signed(pad[at - 1].won_by(me)), words.cards(fortunes[at]), _cost(some))
            for at, some in found.items()
        ],
        caveats=caveats(seated.rules),
    )


def _cost(mistakes: Sequence[StoredMistake]) -> str:
    """Each cost is a whole number of tenths, so the sums that are shown add up."""
    return tenths(sum(each.cost for each in mistakes))


def _cost_if_any(mistakes: Sequence[StoredMistake]) -> str:
    return _cost(mistakes) if mistakes else ""


def _measures(
    lucks: list[list[Luck]], mine: list[StoredMistake], theirs: list[StoredMistake] | None
) -> list[tuple[str, object, object]]:
    def column(side: int, mistakes: list[StoredMistake] | None) -> tuple[object, ...]:
        dealt, draws, melded = map(sum, zip(*(both[side] for both in lucks), strict=True))
        return (
            tenths(dealt / len(lucks)),
            words.out_of(melded, draws),
            *(("–", "–") if mistakes is None else (len(mistakes), _cost(mistakes))),
        )

    return list(zip(words.measures(), column(0, mine), column(1, theirs), strict=True))
