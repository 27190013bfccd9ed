"""The result of a round."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.bits import Mask
from engine.card import Card, CardError, Misread, cards_in, mask_of
from engine.layoffs import Layoffs, best_defence
from engine.melds import Arrangement, arrange
from engine.rules import HAND_SIZE, Rules, require_rules
from engine.seats import Seat


class Outcome(StrEnum):
    GIN = "gin"
    KNOCK = "knock"
    UNDERCUT = "undercut"
    WALL = "wall"

    def winner(self, knocker: Seat) -> Seat | None:
        if self is Outcome.WALL:
            return None
        return 1 - knocker if self is Outcome.UNDERCUT else knocker


class HandScore(NamedTuple):
    """What a hand puts on a score pad. Nobody wins a wall."""

    winner: int | None = None
    points: int = 0
    boxes: int = 0
    """The extra boxes, beyond the one that every hand won earns."""


class Score(NamedTuple):
    """The arithmetic of a showdown, without its cards."""

    outcome: Outcome
    points: int
    bonus: int
    multiplier: int
    big_gin: bool
    boxes: int

    def winner(self, knocker: Seat) -> Seat | None:
        return self.outcome.winner(knocker)

    def for_pad(self, knocker: int, defender: int) -> HandScore:
        """Both players are named, because a pad may have more than two."""
        winner = defender if self.outcome is Outcome.UNDERCUT else knocker
        return HandScore(winner, self.points, self.boxes)


@dataclass(frozen=True, slots=True)
class Result:
    """A showdown. After a wall, `knocker` is the hand of whoever moved last."""

    outcome: Outcome
    knocker: Arrangement
    defender: Arrangement
    layoffs: Layoffs
    points: int = 0
    """To the defender after an undercut, otherwise to the knocker."""
    bonus: int = 0
    multiplier: int = 1
    big_gin: bool = False
    boxes: int = 0
    """The winner's extra boxes, already doubled where the points are."""

    @property
    def knocker_deadwood(self) -> int:
        return self.knocker.deadwood

    @property
    def defender_deadwood(self) -> int:
        return self.defender.deadwood

    def winner(self, knocker: Seat) -> Seat | None:
        """The seat that scores, given the seat that ended the round."""
        return self.outcome.winner(knocker)

    def for_pad(self, knocker: Seat) -> HandScore:
        return HandScore(self.winner(knocker), self.points, self.boxes)


def extra_boxes(outcome: Outcome, rules: Rules, multiplier: int) -> int:
    boxes = {Outcome.GIN: rules.gin_boxes, Outcome.UNDERCUT: rules.undercut_boxes}
    return boxes.get(outcome, 0) * multiplier


def score_knock(knocker: int, defender: int, rules: Rules, multiplier: int, big_gin: bool) -> Score:
    """What a legal knock is worth, from the two counts of deadwood."""
    if knocker == 0:
        outcome, bonus = Outcome.GIN, rules.big_gin_bonus if big_gin else rules.gin_bonus
    elif defender <= knocker:
        outcome, bonus = Outcome.UNDERCUT, rules.undercut_bonus
    else:
        outcome, bonus = Outcome.KNOCK, 0
    points = (bonus + abs(defender - knocker)) * multiplier
    boxes = extra_boxes(outcome, rules, multiplier)
    return Score(outcome, points, bonus, multiplier, big_gin, boxes)


def settle(
    knocker: Iterable[Card], defender: Iterable[Card], rules: Rules, *, upcard: Card | None = None
) -> Result:
    """Score a knock. Oklahoma needs the first `upcard`; Big Gin is a knocker with eleven cards."""
    require_rules(rules)
    if (rules.upcard_sets_limit or rules.spades_double) and not isinstance(upcard, Card):
        raise ValueError('these rules need the first upcard, as one card: cards("8S")[0]')
    knocking, defending = mask_of(knocker), mask_of(defender)
    if shared := knocking & defending:
        raise CardError(Misread.TWICE, str(cards_in(shared)[0]))
    spread, held, other = arrange(knocking), knocking.bit_count(), defending.bit_count()
    big_gin = rules.big_gin and held == HAND_SIZE + 1 and spread.deadwood == 0
    if other != HAND_SIZE or (held != HAND_SIZE and not big_gin):
        raise ValueError(f"each hand needs ten cards, not {held} and {other}")
    if spread.deadwood > (limit := rules.limit(upcard)):
        raise ValueError(f"a knock needs {limit} or less deadwood, not {spread.deadwood}")

    if spread.deadwood == 0:
        defence, layoffs = arrange(defending), _no_layoffs(spread)
    else:
        defence, layoffs = best_defence(defending, spread.melds)
    outcome, points, bonus, multiplier, _, boxes = score_knock(
        spread.deadwood, defence.deadwood, rules, rules.multiplier(upcard), big_gin
    )
    return Result(outcome, spread, defence, layoffs, points, bonus, multiplier, big_gin, boxes)


def wall(last_mover: Mask, other: Mask) -> Result:
    spread = arrange(last_mover)
    return Result(Outcome.WALL, spread, arrange(other), _no_layoffs(spread))


def _no_layoffs(spread: Arrangement) -> Layoffs:
    return ((),) * len(spread.melds)
