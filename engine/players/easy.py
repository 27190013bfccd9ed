"""Easy plays like a beginner: it never breaks a meld or misses gin, but its judgement is poor."""

from random import Random

from engine import bits
from engine.card import Card
from engine.moves import TAKE, Action, Move
from engine.players.common import could_hold_out, decline, obvious_move, top_card_melds
from engine.round import Phase
from engine.view import View

OVERLOOKS_A_MELD = 0.35
TAKES_FOR_A_PAIR = 0.5
THROWS_CARELESSLY = 0.5
HOLDS_OUT_FOR_LESS = 0.45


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
    return Move(Action.DISCARD, _throw(view, rng) or best)


def _wants_top_card(view: View, rng: Random) -> bool:
    top = 1 << view.pile[-1]
    if top & view.mine.threw:
        return False
    if top_card_melds(view):
        return rng.random() >= OVERLOOKS_A_MELD
    loose = bits.loose_cards(view.hand)
    return bool(bits.count(loose) > 3 and loose & _partners(top)) and (
        rng.random() < TAKES_FOR_A_PAIR
    )


def _throw(view: View, rng: Random) -> Card | None:
    """Cling to every pair, however high or dead, and throw one of the highest odd cards."""
    loose = bits.loose_cards(view.hand)
    spare = [card for card in view.leaves if loose >> card & 1]
    odd = [card for card in spare if not loose & _partners(1 << card)]
    highest = sorted(odd or spare, key=lambda card: -card.value)
    if not highest:
        return None
    return rng.choice(highest[:2]) if rng.random() < THROWS_CARELESSLY else highest[0]


def _partners(card: int) -> int:
    return (bits.ranks_of(card) | bits.beside(card)) & ~card
