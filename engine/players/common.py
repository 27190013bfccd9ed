"""What the levels have in common."""

from engine import bits
from engine.card import Card
from engine.moves import BIG_GIN, DRAW, PASS, TAKE, Action, Move
from engine.round import OFFERS, Phase
from engine.view import View, throws

LOW_ENOUGH = 4


def decline(view: View) -> Move:
    return PASS if view.phase in OFFERS else DRAW


def obvious_move(view: View) -> Move | None:
    """The move that needs no thought, if there is one: the only one, or whatever makes gin."""
    if view.throwing:
        if view.deadwood:
            return None
        if view.allows(BIG_GIN):
            return BIG_GIN
        return Move(Action.KNOCK, min(view.leaves, key=view.leaves.__getitem__))
    if not view.allows(TAKE):
        return decline(view)
    eleven = view.hand | 1 << view.pile[-1]
    if bits.deadwood_after_discard(eleven) == 0 and deadwood_after_take(view) == 0:
        return TAKE
    # A card from the pile cannot be thrown back, so taking it would break a gin already held.
    return None if view.deadwood or view.phase is Phase.FIFTIETH else decline(view)


def deadwood_after_take(view: View) -> int:
    return min(throws(view.hand | 1 << view.pile[-1], view.pile[-1]).values())


def top_card_melds(view: View) -> bool:
    """Whether the top of the pile would join a meld and lower the count."""
    if not bits.outs(view.hand) >> view.pile[-1] & 1:
        return False
    melded = not bits.loose_cards(view.hand | 1 << view.pile[-1]) >> view.pile[-1] & 1
    return melded and deadwood_after_take(view) < view.deadwood


def could_hold_out(view: View, best: Card) -> bool:
    """Whether a knock with this card is poor and early enough to make waiting tempting."""
    return view.leaves[best] > LOW_ENOUGH and view.draws_left > 4
