"""Normal plays like a sound club player, by rules of thumb and a good memory."""

from random import Random

from engine import bits
from engine.card import Card, cards_in
from engine.moves import TAKE, Action, Move
from engine.players.common import deadwood_after_take, decline, obvious_move, top_card_melds
from engine.round import Phase
from engine.view import View

# These weigh a throw, in points of deadwood.
DRAWS_AHEAD = 3.0
"""How many draws an out has to arrive in."""
FEEDING = 2.0
"""The cost of each meld that the other hand could make with the card, at even suspicion."""
LOOSE_CARD = 8
"""When only gin will do, the worth of melding a card, whatever its rank."""
LIKELIER, LESS_LIKELY, CERTAIN = 1.8, 0.4, 3.5
# These weigh a knock.
SAFE_UNTIL = 13
"""With this many cards in the stock, the other hand is seldom low enough to undercut."""
LATE_KNOCK = 5


def choose(view: View, rng: Random) -> Move:
    return _play(view, rng, view.limit)


def play_for_gin(view: View, rng: Random) -> Move:
    return _play(view, rng, 0)


def _play(view: View, rng: Random, limit: int) -> Move:
    if move := obvious_move(view):
        return move
    if view.phase is Phase.FIFTIETH:
        # They have just let their last chance to knock go by, so their count is seldom low.
        return TAKE if deadwood_after_take(view) <= limit else decline(view)
    if not view.throwing:
        return TAKE if _wants_top_card(view, limit) else decline(view)
    lowest = min(view.leaves, key=view.leaves.__getitem__)
    if view.must_knock or view.leaves[lowest] <= min(limit, _knocking_count(view)):
        return Move(Action.KNOCK, lowest)
    # Hope and safety seldom outweigh more than a few points.
    worth_a_look = [card for card, left in view.leaves.items() if left <= view.leaves[lowest] + 6]
    rng.shuffle(worth_a_look)
    return Move(Action.DISCARD, min(worth_a_look, key=lambda card: _cost(view, card, limit)))


def _wants_top_card(view: View, limit: int) -> bool:
    top = view.pile[-1]
    if view.mine.took >> top & 1:
        return False
    if top_card_melds(view):
        return True
    could_knock = view.deadwood - 10 + top.value <= limit < view.deadwood
    return could_knock and deadwood_after_take(view) <= min(limit, _knocking_count(view))


def _knocking_count(view: View) -> int:
    """The most deadwood that is worth the risk of an undercut."""
    lateness = SAFE_UNTIL - view.stock_count + 2 * bits.count(view.theirs.holds)
    return max(10 - max(lateness, 0) // 2, LATE_KNOCK)


def _cost(view: View, card: Card, limit: int) -> float:
    """Deadwood kept, less what the live outs promise, plus the help it may give the other hand."""
    kept, left = view.hand ^ 1 << card, view.leaves[card]
    outs = cards_in(bits.outs(kept) & view.unseen)
    if limit:
        hope = sum(left - bits.deadwood_after_discard(kept | 1 << out) for out in outs)
    else:
        loose = bits.fewest_loose(kept)
        left = left // 4 + LOOSE_CARD * loose
        hope = LOOSE_CARD * sum(loose + 1 - bits.fewest_loose(kept | 1 << out) for out in outs)
    chance = min(DRAWS_AHEAD, view.draws_left / 2) / bits.count(view.unseen)
    return left - chance * hope + FEEDING * _danger(view, 1 << card)


def _danger(view: View, card: int) -> float:
    """The melds that the card could complete for them, each weighed by how likely its cards are."""
    theirs = view.theirs
    possible = view.unseen | theirs.holds
    declined = theirs.threw | theirs.passed
    rank, near = bits.ranks_of(card) ^ card, bits.beside(card)
    up, down = bits.above(card), bits.below(card)

    def suspicion(cards: int, hints: int) -> float:
        if known := cards & theirs.holds:
            return CERTAIN ** bits.count(known)
        return LIKELIER if hints & theirs.holds else LESS_LIKELY if hints & declined else 1.0

    live = bits.count(rank & possible)
    danger = live * (live - 1) / 2 * suspicion(rank, rank)
    for pair in (up | down, up | bits.above(up), down | bits.below(down)):
        if bits.count(pair & possible) == 2:
            danger += suspicion(pair, near | bits.beside(pair) & ~card)
    return danger / 6
