"""A whole match: its costliest decisions, its mistakes by kind, and luck beside skill."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.coach.luck import Luck, fortune
from engine.coach.review import Decision
from play.analysis.wording import caveats
from play.models import Appraisal, Deal
from play.review.presenters.hand import Note, note
from play.review.storage import PlayedHand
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
    costliest: list[tuple[int, Note]]
    """Each with the number of its hand."""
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


def report(
    seated: SeatedMatch, deals: Sequence[Deal], appraisals: Mapping[tuple[int, int], Appraisal]
) -> Report:
    """`appraisals` has both seats of every deal, by the deal's id and the seat."""
    me, pad = seated.seat.index, conversions.pad_of(seated.match)
    by_number = {deal.number: deal for deal in deals}

    def stored(deal: Deal, seat: int) -> list[StoredMistake]:
        return [
            StoredMistake(deal.number, *each) for each in appraisals[deal.pk, seat].mistakes or ()
        ]

    found = {deal.number: stored(deal, me) for deal in deals}
    mine = [kept for each in found.values() for kept in each]
    theirs = [kept for deal in deals for kept in stored(deal, 1 - me)]
    lucks = {it.number: [Luck(*side) for side in appraisals[it.pk, me].luck] for it in deals}
    fortunes = {number: fortune(*both) for number, both in lucks.items()}
    costliest = []
    for kept in sorted(mine, key=lambda kept: -kept.cost)[:COSTLIEST]:
        hand = PlayedHand.of(seated.match, by_number[kept.number], me)
        if mistake := hand.mistake_at(kept.step):
            costliest.append((kept.number, note(mistake, hand)))
    by_kind = {kind: [it for it in mine if it.kind == kind] for kind in Decision}
    return Report(
        them=players.opponent(seated.other),
        verdict=verdict(seated)[0] if seated.match.ended else "",
        partial=len(deals) < len(pad),
        summary=words.summary(list(fortunes.values()), _cost(mine), _cost(theirs)),
        costliest=costliest,
        kinds=[(words.kind(kind), len(some), _cost(some)) for kind, some in by_kind.items()],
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


def _measures(
    lucks: list[list[Luck]], mine: list[StoredMistake], theirs: list[StoredMistake]
) -> list[tuple[str, object, object]]:
    def column(side: int, mistakes: list[StoredMistake]) -> tuple[object, ...]:
        dealt, draws, melded = map(sum, zip(*(both[side] for both in lucks), strict=True))
        return (
            tenths(dealt / len(lucks)),
            words.out_of(melded, draws),
            len(mistakes),
            _cost(mistakes),
        )

    return list(zip(words.measures(), column(0, mine), column(1, theirs), strict=True))
