"""Facts that favour a knock over playing on, or playing on over a knock."""

from engine import bits
from engine.card import Card, cards_in
from engine.coach.chances import Chances
from engine.coach.facts import Fact, Kind, per_cent
from engine.coach.judge import Judgement
from engine.coach.prospects import Prospects
from engine.expert.certainty import surely_wins
from engine.moves import PASS, TAKE, Action, Move
from engine.round import Phase
from engine.view import View

EARLY_TURNS = 4
# Chances of an undercut, in per cent. One costs about three times what a knock wins.
RISKY, TOO_RISKY = 15, 30


def worth(view: View, knock: Move, other: Move) -> tuple[int, int]:
    """The points expected of a knock short of gin, or a take for one, and of the other move."""
    judgement = Judgement(view)
    lead = round(judgement.cost(other) - judgement.cost(knock))
    if view.last_throw or view.phase is Phase.FIFTIETH:
        return lead, 0
    chances, card = Chances.of(view), judgement.choice(knock).card
    points = chances.margin(card) - chances.undercut(card) * view.rules.undercut_bonus
    knocking = round(points * view.multiplier)
    return knocking, knocking - lead


def _lead(view: View, knock: Card, throw: Card) -> int:
    knocking, playing_on = worth(view, Move(Action.KNOCK, knock), Move(Action.DISCARD, throw))
    return knocking - playing_on


def _by_worth(lead: int, fact: Fact, risk: int) -> Fact | None:
    """A risk alone decides nothing, so it is a reason only where the points bear it out."""
    if lead == 0:
        return Fact(Kind.CLOSE_CALL, (), (risk,))
    return fact if lead > 0 else None


def _undercut_ends_match(view: View) -> bool:
    reached = view.score[1] + view.rules.undercut_bonus * view.multiplier >= view.rules.target
    return reached and not view.rules.hollywood


def for_knock(view: View, card: Card, other: Card, other_knocks: bool) -> Fact | None:
    kept, left = view.hand ^ 1 << card, view.leaves[card]
    if left == 0:
        rival_is_gin = other_knocks and view.leaves[other] == 0
        bonus = view.rules.gin_bonus * view.multiplier
        return None if rival_is_gin else Fact(Kind.GIN, (), (bonus,))
    if surely_wins(view, kept) and not (other_knocks and surely_wins(view, view.hand ^ 1 << other)):
        return Fact(Kind.SURE_WIN)
    if other_knocks:
        return _between_knocks(view, card, other)
    risk, turns = per_cent(Chances.of(view).undercut(card)), len(view.theirs.discards)
    gin_is_far = not Prospects(view, view.hand ^ 1 << other).gin_outs
    if view.last_throw:
        fact = Fact(Kind.KNOCK_BEATS_WALL, (), (left, 100 - risk))
        return _by_worth(_lead(view, card, other), fact, risk)
    if risk >= RISKY:
        close = risk > TOO_RISKY and gin_is_far and draws_again(view)
        fact = Fact(Kind.THEY_ARE_CLOSE) if close else Fact(Kind.KNOCK_DESPITE_RISK, (), (risk,))
        return _by_worth(_lead(view, card, other), fact, risk)
    if not draws_again(view):
        return Fact(Kind.LAST_CHANCE, (), (100 - risk,))
    if turns <= EARLY_TURNS:
        return Fact(Kind.KNOCK_EARLY, (), (100 - risk,))
    return Fact(Kind.GIN_IS_FAR if gin_is_far else Kind.KNOCK_WINS, (), (100 - risk,))


def _between_knocks(view: View, card: Card, other: Card) -> Fact | None:
    if view.leaves[card] < view.leaves[other]:
        return Fact(Kind.KNOCK_LOWER, (), (view.leaves[card], view.leaves[other]))
    mine, rivals = (
        bits.extensions(kept, bits.best_sets(kept)) & (view.unseen | view.theirs.holds)
        for kept in (view.hand ^ 1 << card, view.hand ^ 1 << other)
    )
    if view.leaves[other] and bits.count(mine) < bits.count(rivals):
        return Fact(Kind.FEWER_LAYOFFS, cards_in(rivals & ~mine))
    return None


def for_playing_on(view: View, card: Card, knock: Card) -> Fact | None:
    if view.leaves[knock] == 0:
        return None
    risk, ahead = per_cent(Chances.of(view).undercut(knock)), Prospects(view, view.hand ^ 1 << card)
    if risk < TOO_RISKY and draws_again(view) and ahead.gin_outs:
        bonus = view.rules.gin_bonus * view.multiplier
        return Fact(Kind.WAIT_FOR_GIN, cards_in(ahead.gin_outs), (bonus,))
    if risk >= RISKY or view.last_throw:
        kind = Kind.WALL_IS_SAFER if view.last_throw else Kind.UNDERCUT_RISK
        return _against_risk(view, kind, risk, -_lead(view, knock, card))
    lower = [
        out for out, saved in ahead.savings.items() if ahead.deadwood - saved < view.leaves[knock]
    ]
    if draws_again(view) and lower:
        return Fact(Kind.WAIT_TO_IMPROVE, tuple(lower))
    return None


def _against_risk(view: View, kind: Kind, risk: int, lead: int) -> Fact | None:
    if risk >= RISKY and _undercut_ends_match(view):
        return Fact(Kind.UNDERCUT_ENDS_MATCH, (), (risk,))
    return _by_worth(lead, Fact(kind, (), (risk,)), risk)


def for_fiftieth(view: View, taking: bool) -> Fact | None:
    """For the take or for the pass, where a knock is possible. Both go by Expert's best knock."""
    card = Judgement(view).choice(TAKE).card
    kept = view.hand ^ 1 << card | 1 << view.pile[-1]
    if (left := bits.deadwood(kept)) == 0:
        return Fact(Kind.TAKE_FOR_GIN) if taking else None
    risk = 0 if surely_wins(view, kept) else per_cent(Chances.of(view).undercut(card))
    lead, _ = worth(view, TAKE, PASS)
    if taking:
        return _by_worth(lead, Fact(Kind.KNOCK_BEATS_WALL, (), (left, 100 - risk)), risk)
    return _against_risk(view, Kind.WALL_IS_SAFER, risk, -lead)


def draws_again(view: View) -> bool:
    """Whether a throw now leaves this seat another draw, if the other seat draws too."""
    return view.draws_left >= 2 and view.takes_left > 0
