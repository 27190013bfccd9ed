"""Why a move beats another: a true fact of the seat's view that favours it.

The network gives no reasons, so the fact may not be all that decided the move.
"""

from engine import bits
from engine.card import Card
from engine.coach import drawing, knocking, throwing
from engine.coach.facts import Fact, Kind, Reason
from engine.coach.prospects import Prospects
from engine.moves import PASS, TAKE, Action, Move
from engine.players.common import deadwood_after_take, decline
from engine.round import Phase
from engine.view import View

UNEXPLAINED = Fact(Kind.JUDGEMENT)


def explain(view: View, move: Move, instead_of: Move | None = None) -> Reason:
    """Why to make a legal move and not `instead_of`, or else not the most natural other one."""
    reason = _explain(view, move, instead_of)
    ends_hand = view.last_throw or view.phase is Phase.FIFTIETH
    return reason._replace(worth=_worth(view, reason), ends_hand=ends_hand)


def _worth(view: View, reason: Reason) -> tuple[int, int] | None:
    if reason.rival is None:
        return None
    move, rival = reason.move.plain, reason.rival.plain
    knock, other = (move, rival) if move.action in (Action.KNOCK, Action.TAKE) else (rival, move)
    if view.phase is Phase.FIFTIETH:
        left = deadwood_after_take(view)
    elif knock.card and (knock.action, other.action) == (Action.KNOCK, Action.DISCARD):
        left = view.leaves[knock.card]
    else:
        return None
    if left == 0:
        return None
    knocked, otherwise = knocking.worth(view, knock, other)
    return (knocked, otherwise) if move == knock else (otherwise, knocked)


def _explain(view: View, move: Move, instead_of: Move | None) -> Reason:
    if view.phase is Phase.FIFTIETH:
        return _explain_fiftieth(view, move)
    if not view.throwing:
        return _explain_draw(view, move)
    if view.last_throw and move.action is Action.DISCARD:
        # Which card goes makes no difference now.
        if not view.knocks:
            return Reason(move, None, Kind.NO_KNOCK_LEFT, (), (view.deadwood, view.limit))
        instead_of = instead_of if instead_of and instead_of.action is not Action.DISCARD else None
    if instead_of is not None and instead_of != move and view.allows(instead_of):
        return Reason(move, instead_of, *(_for_letting_go(view, move, instead_of) or UNEXPLAINED))
    if view.must_knock and move.card and view.leaves[move.card] == view.deadwood:
        gin = Fact(Kind.GIN, (), (view.rules.gin_bonus * view.multiplier,))
        fact = Fact(Kind.FORCED_KNOCK, (), (view.deadwood,)) if view.deadwood else gin
        return Reason(move, None, *fact)
    return _against_natural_rival(view, move)


def _against_natural_rival(view: View, move: Move) -> Reason:
    rival = _natural_rival(view, move)
    fact = _for_letting_go(view, move, rival)
    if move.card and rival.card and move.action is rival.action is Action.DISCARD:
        if throwing.highest_and_idle(view, move.card):
            return Reason(move, None, *Fact(Kind.HIGHEST_AND_IDLE))
        fact = fact or throwing.alike(view, move.card, rival.card)
    return Reason(move, rival, *(fact or UNEXPLAINED))


def _explain_fiftieth(view: View, move: Move) -> Reason:
    if not view.allows(TAKE):
        return Reason(move, None, *Fact(Kind.FORCED_PASS))
    take, taking = Move(Action.TAKE, view.pile[-1]), move.action is Action.TAKE
    fact = knocking.for_fiftieth(view, taking) or UNEXPLAINED
    return Reason(take, PASS, *fact) if taking else Reason(PASS, take, *fact)


def _explain_draw(view: View, move: Move) -> Reason:
    if not view.allows(TAKE):
        return Reason(move, None, *Fact(Kind.FORCED_DRAW))
    take = Move(Action.TAKE, view.pile[-1])
    if move.action is Action.TAKE:
        return Reason(take, decline(view), *(drawing.for_take(view) or UNEXPLAINED))
    return Reason(move, take, *(drawing.for_declining(view) or UNEXPLAINED))


def _for_letting_go(view: View, move: Move, rival: Move) -> Fact | None:
    if move.card is None:
        return Fact(Kind.BIG_GIN, (), (view.rules.big_gin_bonus * view.multiplier,))
    if rival.card is None:
        return None
    if move.action is Action.KNOCK:
        return knocking.for_knock(view, move.card, rival.card, rival.action is Action.KNOCK)
    if rival.action is Action.KNOCK:
        return knocking.for_playing_on(view, move.card, rival.card)
    return throwing.for_throw(view, move.card, rival.card)


def _natural_rival(view: View, move: Move) -> Move:
    """What a plain player does: knock if allowed, and throw for the least deadwood."""

    def plainness(card: Card) -> tuple[int, int, int]:
        return (
            view.leaves[card],
            -bits.count(Prospects(view, view.hand ^ 1 << card).outs),
            -card.rank,
        )

    if view.knocks:
        lowest = min(view.knocks, key=lambda card: (view.leaves[card], card != move.card, card))
        knock = Move(Action.KNOCK, lowest)
        return Move(Action.DISCARD, lowest) if move == knock else knock
    others = {card: left for card, left in view.leaves.items() if card != move.card}
    least = min(others.values())
    return Move(
        Action.DISCARD, min((card for card in others if others[card] == least), key=plainness)
    )
