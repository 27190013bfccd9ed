"""Scores a hand that was played with real cards, from the two counts, or from its points alone."""

from enum import StrEnum

from engine.rules import Rules
from engine.scoring import HandScore, Outcome, Score, extra_boxes, score_knock

MOST_DEADWOOD = 98
"""Two each of the kings, queens, jacks, tens and nines."""
UPCARD_VALUES = range(1, 11)


class Impossible(StrEnum):
    KNOCKER_COUNT = "knocker-count"
    DEFENDER_COUNT = "defender-count"
    UPCARD_NEEDED = "upcard-needed"
    OVER_THE_LIMIT = "over-the-limit"
    NO_BIG_GIN = "no-big-gin"
    BIG_GIN_WITH_DEADWOOD = "big-gin-with-deadwood"
    POINTS = "points"


_ENGLISH = {
    Impossible.KNOCKER_COUNT: "the knocker's count must be from 0 to {most}",
    Impossible.DEFENDER_COUNT: "the defender's count must be from 0 to {most}",
    Impossible.UPCARD_NEEDED: "these rules need the first upcard's value, from 1 to {most}",
    Impossible.OVER_THE_LIMIT: "a knock needs {most} or less deadwood",
    Impossible.NO_BIG_GIN: "Big Gin is not played under these rules",
    Impossible.BIG_GIN_WITH_DEADWOOD: "Big Gin leaves no deadwood",
    Impossible.POINTS: "a hand's points must be from {least} to {most}",
}


class CountError(ValueError):
    """No hand can end this way. `most` is the highest number that would have done, if any."""

    def __init__(self, kind: Impossible, most: int | None = None, least: int = 0) -> None:
        super().__init__(_ENGLISH[kind].format(most=most, least=least))
        self.kind, self.most = kind, most


def settle_counts(
    knocker: int,
    defender: int,
    rules: Rules,
    *,
    upcard_value: int | None = None,
    spade: bool = False,
    big_gin: bool = False,
) -> Score:
    """Score the knocker's deadwood against the defender's, counted after any lay-offs.

    The first upcard's value (1 for an ace), and whether it was a spade, matter only where the
    rules say so.
    """
    limit = rules.knock_limit
    if rules.upcard_sets_limit:
        if upcard_value is None or upcard_value not in UPCARD_VALUES:
            raise CountError(Impossible.UPCARD_NEEDED, UPCARD_VALUES[-1])
        limit = rules.limit_set_by(upcard_value)
    if knocker < 0:
        raise CountError(Impossible.KNOCKER_COUNT, limit)
    if big_gin and not rules.big_gin:
        raise CountError(Impossible.NO_BIG_GIN)
    if big_gin and knocker:
        raise CountError(Impossible.BIG_GIN_WITH_DEADWOOD, 0)
    if knocker > limit:
        raise CountError(Impossible.OVER_THE_LIMIT, limit)
    if not 0 <= defender <= MOST_DEADWOOD:
        raise CountError(Impossible.DEFENDER_COUNT, MOST_DEADWOOD)
    return score_knock(knocker, defender, rules, rules.multiplier_if(spade=spade), big_gin)


def possible_points(rules: Rules) -> range:
    """What the winner of a hand can score. It is never 0, unless a bonus is."""
    bonuses = [rules.gin_bonus, rules.undercut_bonus, *[rules.big_gin_bonus] * rules.big_gin]
    most = (max(bonuses) + MOST_DEADWOOD) * rules.multiplier_if(spade=True)
    return range(min(1, *bonuses), most + 1)


def settle_points(
    winner: int, points: int, rules: Rules, *, outcome: Outcome = Outcome.KNOCK, spade: bool = False
) -> HandScore:
    """A hand that the players scored themselves, with its bonus and any doubling in `points`.

    The outcome, and whether the first upcard was a spade, matter only for extra boxes.
    """
    possible = possible_points(rules)
    if points not in possible:
        raise CountError(Impossible.POINTS, possible[-1], possible[0])
    return HandScore(winner, points, extra_boxes(outcome, rules, rules.multiplier_if(spade=spade)))
