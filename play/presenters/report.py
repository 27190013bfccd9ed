"""A whole match: its costliest decisions, its mistakes by kind, and luck beside skill."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.luck import Luck, fortune, luck
from engine.coach.review import Decision, Mistake
from play.models import Deal
from play.presenters.review import Note, note
from play.storage.played import PlayedHand
from play.storage.sitting import Sitting
from play.wording import players
from play.wording import report as words
from play.wording.analysis import caveats
from play.wording.numbers import signed, tenths
from play.wording.pad import verdict

COSTLIEST = 5
MOST_HANDS = 100
"""Of a longer match, the last so many are gone through."""


class HandLine(NamedTuple):
    number: int
    points: str
    cards: str
    cost: str


class Report(NamedTuple):
    match_id: str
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


def report(sitting: Sitting, deals: Sequence[Deal]) -> Report:
    me = sitting.seat.index
    hands = {deal.number: PlayedHand.of(sitting.match, deal, me) for deal in deals}
    found = {number: hand.mistakes() for number, hand in hands.items()}
    mine = [mistake for each in found.values() for mistake in each]
    theirs = [it for hand in hands.values() for it in hand._replace(me=1 - me).mistakes()]
    lucks = {at: (luck(it.final, me), luck(it.final, 1 - me)) for at, it in hands.items()}
    fortunes = {number: fortune(*both) for number, both in lucks.items()}
    worst = sorted(((at, it) for at in found for it in found[at]), key=lambda pair: -pair[1].cost)
    by_kind = {kind: [it for it in mine if it.kind is kind] for kind in Decision}
    return Report(
        match_id=sitting.match.pk,
        them=players.opponent(sitting.other),
        verdict=verdict(sitting)[0] if sitting.match.ended else "",
        partial=len(deals) < len(sitting.match.pad),
        summary=words.summary(list(fortunes.values()), _cost(mine), _cost(theirs)),
        costliest=[(at, note(it, hands[at])) for at, it in worst[:COSTLIEST]],
        kinds=[(words.kind(kind), len(some), _cost(some)) for kind, some in by_kind.items()],
        mistakes=len(mine),
        cost=_cost(mine),
        measures=_measures(list(lucks.values()), mine, theirs) if hands else [],
        hands=[
            HandLine(at, _points(hand), words.cards(fortunes[at]), _cost(found[at]))
            for at, hand in hands.items()
        ],
        caveats=caveats(sitting.rules),
    )


def _cost(mistakes: Sequence[Mistake]) -> str:
    """Each cost is a whole number of tenths, so the sums that are shown add up."""
    return tenths(sum(each.cost for each in mistakes))


def _points(hand: PlayedHand) -> str:
    points, won = hand.result.points, hand.result.winner(hand.final.turn) == hand.me
    return signed(points if won else -points)


def _measures(
    lucks: list[tuple[Luck, Luck]], mine: list[Mistake], theirs: list[Mistake]
) -> list[tuple[str, object, object]]:
    def column(side: int, mistakes: list[Mistake]) -> tuple[object, ...]:
        dealt, draws, melded = map(sum, zip(*(both[side] for both in lucks), strict=True))
        return (
            tenths(dealt / len(lucks)),
            words.out_of(melded, draws),
            len(mistakes),
            _cost(mistakes),
        )

    return list(zip(words.measures(), column(0, mine), column(1, theirs), strict=True))
