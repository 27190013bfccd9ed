"""Casual plays as people do at home: it minds its own hand, and pays no heed to the other's."""

from random import Random

from engine import bits
from engine.card import Card, cards_in
from engine.moves import TAKE, Action, Move
from engine.players.common import could_hold_out, decline, obvious_move, top_card_melds
from engine.round import Phase
from engine.view import View

OVERLOOKS_A_MELD = 0.08
TAKES_FOR_A_PAIR = 0.08
HOLDS_OUT_FOR_LESS = 0.2
DRAWS_AHEAD = 3.0
"""How many draws it gives an out to arrive in."""
WHIM = 3.0
"""Throws that are within this many points of each other may be picked either way."""


def choose(view: View, rng: Random) -> Move:
    if move := obvious_move(view):
        return move
    if view.phase is Phase.FIFTIETH:
        return TAKE
    if not view.throwing:
        return TAKE if _wants_top_card(view, rng) else decline(view)
    best = min(view.leaves, key=view.leaves.__getitem__)
    if view.leaves[best] <= view.limit:
        waits = could_hold_out(view, best) and rng.random() < HOLDS_OUT_FOR_LESS
        return Move(Action.DISCARD if waits else Action.KNOCK, best)
    worth_a_look = [card for card, left in view.leaves.items() if left <= view.leaves[best] + 6]
    thrown = min(worth_a_look, key=lambda card: _cost(view, card) + WHIM * rng.random())
    return Move(Action.DISCARD, thrown)


def _wants_top_card(view: View, rng: Random) -> bool:
    if view.mine.took >> view.pile[-1] & 1:
        return False
    if top_card_melds(view):
        return rng.random() >= OVERLOOKS_A_MELD
    top, loose = 1 << view.pile[-1], bits.loose_cards(view.hand)
    pairs = bits.count(loose) > 3 and bool(loose & (bits.ranks_of(top) | bits.beside(top)))
    return pairs and rng.random() < TAKES_FOR_A_PAIR


def _cost(view: View, card: Card) -> float:
    """Deadwood kept, less what the outs promise."""
    kept, left = view.hand ^ 1 << card, view.leaves[card]
    outs = cards_in(bits.outs(kept) & view.unseen)
    hope = sum(left - bits.deadwood_after_discard(kept | 1 << out) for out in outs)
    return left - hope * min(DRAWS_AHEAD, view.draws_left / 2) / bits.count(view.unseen)
