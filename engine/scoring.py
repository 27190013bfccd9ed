"""The result of a round, and the totals of a match."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from engine.card import Card, mask_of
from engine.layoffs import Layoffs, best_defence
from engine.melds import Arrangement, arrange
from engine.rules import HAND_SIZE, Rules


class Outcome(StrEnum):
    GIN = "gin"
    KNOCK = "knock"
    UNDERCUT = "undercut"
    WALL = "wall"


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

    @property
    def knocker_deadwood(self) -> int:
        return self.knocker.deadwood

    @property
    def defender_deadwood(self) -> int:
        return self.defender.deadwood

    def winner(self, knocker: int) -> int | None:
        """The seat that scores, given the seat that ended the round."""
        if self.outcome is Outcome.WALL:
            return None
        return 1 - knocker if self.outcome is Outcome.UNDERCUT else knocker


def settle(
    knocker: Iterable[Card], defender: Iterable[Card], rules: Rules, *, upcard: Card | None = None
) -> Result:
    """Score a knock. Oklahoma needs the first `upcard`; Big Gin is a knocker with eleven cards."""
    knocker, defender = tuple(knocker), tuple(defender)
    mask_of(knocker + defender)
    spread = arrange(mask_of(knocker))
    big_gin = rules.big_gin and len(knocker) == HAND_SIZE + 1 and spread.deadwood == 0
    if len(defender) != HAND_SIZE or (len(knocker) != HAND_SIZE and not big_gin):
        raise ValueError(f"each hand needs ten cards, not {len(knocker)} and {len(defender)}")
    if spread.deadwood > (limit := rules.limit(upcard)):
        raise ValueError(f"a knock needs {limit} or less deadwood, not {spread.deadwood}")

    if spread.deadwood == 0:
        defence, layoffs = arrange(mask_of(defender)), _no_layoffs(spread)
        outcome, bonus = Outcome.GIN, rules.big_gin_bonus if big_gin else rules.gin_bonus
    else:
        defence, layoffs = best_defence(mask_of(defender), spread.melds)
        undercut = defence.deadwood <= spread.deadwood
        outcome, bonus = (
            (Outcome.UNDERCUT, rules.undercut_bonus) if undercut else (Outcome.KNOCK, 0)
        )
    multiplier = rules.multiplier(upcard)
    points = (bonus + abs(defence.deadwood - spread.deadwood)) * multiplier
    return Result(outcome, spread, defence, layoffs, points, bonus, multiplier, big_gin)


def wall(last_mover: int, other: int) -> Result:
    spread = arrange(last_mover)
    return Result(Outcome.WALL, spread, arrange(other), _no_layoffs(spread))


def _no_layoffs(spread: Arrangement) -> Layoffs:
    return ((),) * len(spread.melds)


@dataclass(frozen=True, slots=True)
class Tally:
    """A score pad added up. There are no bonuses until there is a winner."""

    points: tuple[int, int]
    hands_won: tuple[int, int]
    winner: int | None = None
    shutout: bool = False
    game_bonuses: tuple[int, int] = (0, 0)
    hand_bonuses: tuple[int, int] = (0, 0)

    @property
    def totals(self) -> tuple[int, int]:
        first, second = map(
            sum, zip(self.points, self.game_bonuses, self.hand_bonuses, strict=True)
        )
        return first, second


def match_winner(points: tuple[int, int], rules: Rules) -> int | None:
    return points.index(max(points)) if max(points) >= rules.target else None


def add_points(score: tuple[int, int], seat: int | None, points: int) -> tuple[int, int]:
    return score[0] + points * (seat == 0), score[1] + points * (seat == 1)


def tally(hands: Iterable[tuple[int | None, int]], rules: Rules) -> Tally:
    """Add up a match from each hand's winning seat (0, 1, or None for a wall) and points."""
    points = won = (0, 0)
    for number, (seat, scored) in enumerate(hands, 1):
        if seat not in (0, 1, None) or scored < 0 or (seat is None and scored):
            raise ValueError(f"hand {number} cannot be {scored} points to seat {seat}")
        if match_winner(points, rules) is not None:
            raise ValueError(f"hand {number} comes after the end of the match")
        points, won = add_points(points, seat, scored), add_points(won, seat, 1)
    winner = match_winner(points, rules)
    if winner is None:
        return Tally(points, won)
    shutout = won[1 - winner] == 0
    game = add_points((0, 0), winner, rules.shutout_bonus if shutout else rules.game_bonus)
    per_hand = won[0] * rules.hand_bonus, won[1] * rules.hand_bonus
    return Tally(points, won, winner, shutout, game, per_hand)
