"""The yardstick: take only what melds, throw for the least deadwood, knock at the first chance."""

from random import Random

from engine import bits
from engine.moves import BIG_GIN, TAKE, Action, Move
from engine.players.common import decline
from engine.round import Phase
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    if not view.throwing:
        melds = bits.outs(view.hand) >> view.pile[-1] & 1
        wanted = melds or view.phase is Phase.FIFTIETH
        return TAKE if wanted and view.allows(TAKE) else decline(view)
    if view.allows(BIG_GIN):
        return BIG_GIN
    least = view.deadwood
    card = rng.choice([card for card, left in view.leaves.items() if left == least])
    return Move(Action.KNOCK if least <= view.limit else Action.DISCARD, card)
