"""A stored score pad as the engine's values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from engine.counts import settle_counts, settle_points
from engine.melds import Arrangement
from engine.rules import Rules
from engine.score_sheet import ScoreSheet, Settlement, score_sheet
from engine.scoring import HandScore, Outcome, Result
from engine.seating import Lineup, Matchup, Seating, first_lineup, lineup_after, seated
from engine.seats import Seat
from play.models import ScorePad

(THE_TWO,) = Seating.TWO.matchups


def _counted(deadwood: int) -> Arrangement:
    return Arrangement((), (), deadwood)


class EnteredHand(NamedTuple):
    """A hand that was entered as its two counts. After a wall, nobody knocked."""

    knocker: Seat | None = None
    knocker_count: int = 0
    defender_count: int = 0
    big_gin: bool = False
    upcard_value: int | None = None
    spade: bool = False

    def result(self, rules: Rules) -> Result:
        """A showdown without its cards. It raises `CountError` if no hand can end this way."""
        spreads = _counted(self.knocker_count), _counted(self.defender_count)
        if self.knocker is None:
            return Result(Outcome.WALL, *spreads, ())
        score = settle_counts(
            self.knocker_count,
            self.defender_count,
            rules,
            upcard_value=self.upcard_value,
            spade=self.spade,
            big_gin=self.big_gin,
        )
        return Result(layoffs=(), knocker=spreads[0], defender=spreads[1], **score._asdict())

    def score(self, rules: Rules) -> HandScore:
        return self.result(rules).for_pad(self.knocker or 0)


WALL_HAND = EnteredHand()


class GivenPoints(NamedTuple):
    """A hand that the players scored themselves."""

    winner: Seat
    points: int
    outcome: str = ""
    spade: bool = False
    """These two are asked for only where they decide extra boxes."""

    def score(self, rules: Rules) -> HandScore:
        outcome = Outcome(self.outcome or Outcome.KNOCK)
        return settle_points(self.winner, self.points, rules, outcome=outcome, spade=self.spade)


Hand = EnteredHand | GivenPoints
"""Its seats, 0 and 1, are the two players of its own pair."""


class Deal(NamedTuple):
    """One line of the pad: a hand, or two for partners, and who played each."""

    hands: tuple[Hand, ...]
    matchup: Matchup = THE_TWO

    def scores(self, rules: Rules) -> tuple[HandScore, ...]:
        """With players as their winners."""
        scores = (hand.score(rules) for hand in self.hands)
        return tuple(
            score if score.winner is None else score._replace(winner=pair[score.winner])
            for score, pair in zip(scores, self.matchup, strict=True)
        )


def deal_json(deal: Deal) -> dict[str, Any]:
    line: dict[str, Any] = deal.hands[0]._asdict()
    if len(deal.hands) > 1:
        line["second_hand"] = deal.hands[1]._asdict()
    if deal.matchup != THE_TWO:
        line["players"] = list(map(list, deal.matchup))
    return line


def _hand_from(kept: Mapping[str, Any]) -> Hand:
    kind = GivenPoints if "points" in kept else EnteredHand
    return kind._make(kept[field] for field in kind._fields)


def deal_from(line: Mapping[str, Any]) -> Deal:
    hands = (line, line["second_hand"]) if "second_hand" in line else (line,)
    matchup = tuple(map(tuple, line["players"])) if "players" in line else THE_TWO
    return Deal(tuple(map(_hand_from, hands)), matchup)


@dataclass(frozen=True)
class Sheet:
    id: str
    names: tuple[str, ...]
    rules: Rules
    first_dealer: int
    lines: Sequence[Mapping[str, Any]]
    """As `deal_json` writes them, each with an id that it keeps when one above it is removed."""
    started_at: datetime
    first_matchup: int | None = None
    series: str = ""

    @property
    def seating(self) -> Seating:
        return Seating.of(len(self.names))

    @cached_property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(map(deal_from, self.lines))

    @cached_property
    def line_ids(self) -> tuple[int, ...]:
        return tuple(line["id"] for line in self.lines)

    def has_hand(self, number: int) -> bool:
        return 1 <= number <= len(self.lines)

    def number_of(self, line_id: int | None) -> int | None:
        return self.line_ids.index(line_id) + 1 if line_id in self.line_ids else None

    @cached_property
    def score(self) -> ScoreSheet:
        scores = {deal: deal.scores(self.rules) for deal in set(self.deals)}
        return score_sheet(self.seating, self.rules, (scores[deal] for deal in self.deals))

    @property
    def counted(self) -> int:
        """The lines that count. A correction can bring the end forward, and leave some over."""
        return len(self.score.entries)

    @property
    def winner(self) -> int | None:
        return self.score.winner

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(column.total for column in self.score.columns)

    @cached_property
    def next_lineup(self) -> Lineup:
        """After the end, it is the first of the next match."""
        first = first_lineup(self.seating, self.first_dealer)
        if self.first_matchup is not None:
            first = seated(self.seating, first, self.seating.matchups[self.first_matchup])
        counted = zip(self.deals, self.score.entries, strict=False)
        played = ((deal.matchup, entry.winner) for deal, entry in counted)
        return lineup_after(self.seating, self.rules, first, played)


def sheet_of(row: ScorePad) -> Sheet:
    return Sheet(
        id=row.pk,
        names=tuple(row.names),
        rules=Rules(**row.rules),
        first_dealer=row.first_dealer,
        lines=tuple(row.lines),
        started_at=row.started_at,
        first_matchup=row.first_matchup,
        series=row.series,
    )


class Summary(NamedTuple):
    """As much of a pad as a running total needs, so that none is added up again."""

    id: str
    names: tuple[str, ...]
    started_at: datetime
    settlements: tuple[Settlement, ...]
    """Empty until it has a winner."""
