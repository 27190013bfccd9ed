"""A stored score pad as the engine's values."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from engine.counts import settle_counts
from engine.match import Match
from engine.melds import Arrangement
from engine.pad import AfterTheEndError, Tally, tally
from engine.rules import Rules
from engine.scoring import Outcome, Result
from engine.seats import Seat
from play.models import ScorePad
from play.table.storage.conversions import PadEntry, pad_entry


def _counted(deadwood: int) -> Arrangement:
    return Arrangement((), (), deadwood)


class EnteredHand(NamedTuple):
    """What the players entered. After a wall, nobody knocked."""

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


@dataclass(frozen=True)
class Sheet:
    id: str
    names: tuple[str, str]
    rules: Rules
    first_dealer: Seat
    hands: tuple[EnteredHand, ...]
    line_ids: tuple[int, ...]
    """A hand keeps its id when one above it is removed."""
    started_at: datetime

    def has_hand(self, number: int) -> bool:
        return 1 <= number <= len(self.hands)

    @cached_property
    def entries(self) -> tuple[PadEntry, ...]:
        scored = {it: pad_entry(it.result(self.rules), it.knocker or 0) for it in set(self.hands)}
        return tuple(scored[it] for it in self.hands)

    @cached_property
    def tally(self) -> Tally:
        """Of the hands that count. A correction can bring the end forward, and leave some over."""
        lines = [entry[:2] for entry in self.entries]
        try:
            return tally(lines, self.rules)
        except AfterTheEndError as surplus:
            return tally(lines[: surplus.hand - 1], self.rules)

    @property
    def counted(self) -> int:
        return len(self.tally.entered)

    @cached_property
    def match(self) -> Match:
        match = Match(self.rules, self.first_dealer)
        for entry in self.entries[: self.counted]:
            match = match.after(entry.winner, entry.points)
        return match


def sheet_of(row: ScorePad) -> Sheet:
    return Sheet(
        id=row.pk,
        names=(row.names[0], row.names[1]),
        rules=Rules(**row.rules),
        first_dealer=row.first_dealer,
        hands=tuple(
            EnteredHand(*(line[field] for field in EnteredHand._fields)) for line in row.lines
        ),
        line_ids=tuple(line["id"] for line in row.lines),
        started_at=row.started_at,
    )
